#pragma once

#include "base/Result.h"

#include <QStringList>

/// The language that people read. Nothing that is stored, or read by a program, may depend on it.
namespace mw::language {

struct Offer {
    QString id;   ///< `en`, `de` or `zh_CN`.
    QString name; ///< In that language, and saying so if it is machine-translated.
};

/// English comes first.
std::vector<Offer> offers();
QStringList ids();

/// The id that the user chose for both programs, or nothing for the system's language.
QString stored();
/// Takes effect when a program next starts.
void store(const QString& id);

/// The id of the offer that suits a locale such as `de_AT.UTF-8` or `zh-Hans`, or nothing.
QString suiting(const QString& locale);
/// The id that is used when nothing is chosen.
QString ofSystem();
/// The id from `MODWRIGHT_LANGUAGE`, else the stored one, else the system's.
QString wanted();

/// Removes `--language ID` from a program's arguments and puts it in `MODWRIGHT_LANGUAGE`, where child
/// programs find it too.
Result<> takeOption(QStringList& arguments);

/// Translates Modwright's and Qt's own words from now on. It needs the application, and is called before
/// any window or thread is made.
void install(const QString& id = wanted());
/// The id in which this thread's `Text` is now shown.
QString current();

/// While one lives, all words on this thread stay English: for making what is stored or compared.
class English {
public:
    English();
    ~English();
    Q_DISABLE_COPY_MOVE(English)

    static bool isOn();
};

} // namespace mw::language

namespace mw {

/// `text` as it reads whatever the language.
QString inEnglish(const Text& text);

/// With its thousands apart: by commas, or by thin spaces in a language where a comma would start a fraction.
QString describeCount(qint64 count);

} // namespace mw
