#pragma once

#include "app/views/widgets/save_controller.h"
#include "app/window/workspace.h"

class QMimeData;

namespace kt {

/// Opens and pastes, off the GUI thread. A failure leaves the board and the lesson as they were.
class FileController final : public QObject {
    Q_OBJECT

public:
    FileController(Workspace& workspace, QWidget* window);

    LatestJob& opening() { return m_opening; }
    SaveController& saving() { return *m_saving; }

    void askWhatToOpen();
    void open(const QString& path);
    static bool canOpen(const QMimeData* data);
    void open(const QMimeData* data);
    void offerRecovery(RecoveryCopy& recovery);

signals:
    void openingFailed();
    void lessonRead(const kt::Lesson& lesson, const QString& path, const kt::FileStamp& stamp);

private:
    /// A text that may mean several boards, so that the user has to choose.
    struct Ambiguous {
        QString question;
        QStringList names{};
        std::vector<OpenedDocument> documents{};
    };
    using Contents = std::variant<OpenedDocument, Lesson, Ambiguous>;
    using Deliver = std::function<void(const Contents&)>;

    static Contents contentsOf(const QByteArray& bytes, const QString& name, const Request& settings,
                               const Monitor& monitor);
    /// Returns a callback that first lets the user settle an ambiguous text.
    Deliver afterAsking(const Deliver& deliver);
    void read(const QString& path, const Deliver& deliver);

    Workspace& m_workspace;
    QWidget* m_window;
    SaveController* m_saving;
    LatestJob m_opening;
};

} // namespace kt
