#include "review/compare/AskForPaths.h"

#include "session/Session.h"
#include "widgets/Dialogs.h"

namespace mw {

void askForPaths(QWidget& parent, const Session& session, const QString& title, QFileDialog::FileMode mode,
                 const QString& filter, const std::function<void(const QStringList&)>& take)
{
    askForPaths(parent, {title, mode, filter, QFileInfo(session.workspace()->origin().top()).path()}, take);
}

} // namespace mw
