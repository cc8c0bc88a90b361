#include "base/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QPointer>
#include <QSettings>
#include <QTranslator>

namespace mw::language {
namespace {

constexpr const char* overrideVariable = "MODWRIGHT_LANGUAGE";
constexpr const char* settingsKey = "language";

thread_local int englishScopes = 0;

class Translator : public QTranslator {
public:
    QString translate(const char* context, const char* source, const char* disambiguation,
                      int count) const override
    {
        if (English::isOn())
            return {};
        const QString words = QTranslator::translate(context, source, disambiguation, count);
        // lupdate drops the namespace in a function whose return type it cannot follow.
        return words.isNull() && qstrcmp(context, "mw::Text") == 0 ? QTranslator::translate("Text", source)
                                                                   : words;
    }
};

/// A translator leaves the application when it is destroyed.
struct Installed : QObject {
    Installed(const QString& id, QObject* application) : QObject(application), id(id) {}

    QString id;
    Translator ours;
    Translator qt;
};

QPointer<Installed>& installed()
{
    static QPointer<Installed> translators;
    return translators;
}

} // namespace

std::vector<Offer> offers()
{
    return {{"en", "English"}, {"de", "Deutsch (maschinell übersetzt)"}, {"zh_CN", "简体中文（机器翻译）"}};
}

QStringList ids()
{
    QStringList all;
    for (const Offer& offer : offers())
        all += offer.id;
    return all;
}

QString stored()
{
    return suiting(QSettings("Modwright", "Modwright").value(settingsKey).toString());
}

void store(const QString& id)
{
    QSettings("Modwright", "Modwright").setValue(settingsKey, id);
}

QString suiting(const QString& locale)
{
    const QLocale asked(locale);
    for (const Offer& offer : offers()) {
        // The script keeps Simplified Chinese from Taiwan and Hong Kong.
        if (const QLocale offered(offer.id);
            offered.language() == asked.language() && offered.script() == asked.script())
            return offer.id;
    }
    return {};
}

QString ofSystem()
{
    // As with gettext, this is how a script asks for English whatever LANGUAGE says.
    if (const QByteArray all = qgetenv("LC_ALL"); all == "C" || all == "POSIX")
        return "en";
    QList<QLocale::Language> passed;
    for (const QString& locale : QLocale::system().uiLanguages()) {
        // Taiwan's list goes on to plain "zh", which would mean Simplified.
        const QLocale::Language spoken = QLocale(locale).language();
        if (const QString id = suiting(locale); !id.isEmpty() && !passed.contains(spoken))
            return id;
        passed += spoken;
    }
    return "en";
}

QString wanted()
{
    if (const QString id = suiting(qEnvironmentVariable(overrideVariable)); !id.isEmpty())
        return id;
    const QString id = stored();
    return id.isEmpty() ? ofSystem() : id;
}

Result<> takeOption(QStringList& arguments)
{
    for (qsizetype at = 1; at < arguments.size() && arguments[at] != "--";) {
        if (arguments[at].section('=', 0, 0) != "--language") {
            ++at;
            continue;
        }
        const QString option = arguments.takeAt(at);
        const bool isApart = !option.contains('=') && at < arguments.size();
        const QString asked = isApart ? arguments.takeAt(at) : option.section('=', 1);
        const QString id = suiting(asked);
        if (id.isEmpty())
            return failure(Text::tr("%1 must be one of %3, not %2.")
                               .with(QString("--language"), inQuotes(asked), ids().join(", ")));
        qputenv(overrideVariable, id.toLatin1());
    }
    return {};
}

void install(const QString& id)
{
    delete installed();
    if (id == "en")
        return;
    auto* translators = new Installed(id, QCoreApplication::instance());
    installed() = translators;
    // Qt's own are a package that may be absent.
    if (translators->qt.load("qtbase_" + id, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&translators->qt);
    if (translators->ours.load(":/translations/modwright_" + id))
        QCoreApplication::installTranslator(&translators->ours);
}

QString current()
{
    return installed() && !English::isOn() ? installed()->id : "en";
}

English::English()
{
    ++englishScopes;
}

English::~English()
{
    --englishScopes;
}

bool English::isOn()
{
    return englishScopes > 0;
}

} // namespace mw::language

namespace mw {

QString inEnglish(const Text& text)
{
    const language::English english;
    return text.toString();
}

QString describeCount(qint64 count)
{
    QString digits = QLocale(QLocale::English).toString(count);
    return QLocale(language::current()).decimalPoint() == "," ? digits.replace(',', u'\u202F') : digits;
}

} // namespace mw
