#include "review/pack/ReleaseCredits.h"

#include "base/Inert.h"
#include "base/Wording.h"
#include "files/Sha256.h"
#include "gltf/Container.h"
#include "gltf/Document.h"

namespace mw {
namespace {

QString copyrightInside(const Files& files, const QString& model)
{
    const qsizetype length = gltf::glbJsonLength(files.readStart(model, gltf::glbJsonOffset).value_or(""));
    const json::Document document(
        length > 0
            ? files.readStart(model, gltf::glbJsonOffset + length).value_or("").mid(gltf::glbJsonOffset)
            : files.contents(model).value_or(""));
    return document.root()["asset"]["copyright"].string().value_or(QString());
}

/// By the hashes of their files, so that a copy is known too.
QHash<QString, QString> creditsOfLibraryItems(const Report& source)
{
    QHash<QString, QString> credits;
    for (const auto& asset : source.assets) {
        const Value facts = asset->facts;
        if (const QString author = facts["author"].toDisplay(); !author.isEmpty()) {
            const QString licence = facts["fileLicense"].toDisplay();
            credits.insert(facts["sha256"].toDisplay(),
                           licence.isEmpty() ? author : QString(author + " (" + licence + ')'));
        }
    }
    return credits;
}

} // namespace

void addCredits(const Report& source, Release& release)
{
    static const QRegularExpression creditsName(R"(^credits([-_.][^/]*)?$)",
                                                QRegularExpression::CaseInsensitiveOption);
    const QHash<QString, QString> ofItems = creditsOfLibraryItems(source);
    std::map<QString, QStringList> modelsByCredit;
    QString given;
    for (const QString& file : release.entries) {
        if (creditsName.match(file).hasMatch()) {
            const QByteArray bytes = release.files.contents(file).value_or("");
            given += QString::fromUtf8(Encoding(bytes).decode(bytes)).simplified();
        } else if (gltf::isModelFile(file)) {
            QString credit = ofItems.isEmpty()
                                 ? QString()
                                 : ofItems.value(sha256(release.files.contents(file).value_or("")));
            if (credit.isEmpty())
                credit = copyrightInside(release.files, file);
            if (!credit.trimmed().isEmpty())
                modelsByCredit[inert(credit.simplified())] += "  " + inert(file);
        }
    }

    QStringList paragraphs;
    for (const auto& [credit, models] : modelsByCredit) {
        release.credits += credit;
        if (!given.contains(credit))
            paragraphs += credit + '\n' + models.join('\n') + '\n';
    }
    if (paragraphs.isEmpty())
        return;
    release.creditsFile = firstFreeName("CREDITS", ".txt", [&](const QString& name) {
        return release.entries.contains(name, Qt::CaseInsensitive);
    });
    release.files = release.files.with({release.creditsFile, std::nullopt, paragraphs.join('\n').toUtf8()});
    release.entries += release.creditsFile;
}

} // namespace mw
