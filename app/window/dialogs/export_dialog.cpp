#include "app/window/dialogs/export_dialog.h"

#include "app/core/io/failure.h"
#include "app/core/wording/words.h"
#include "app/views/dialogs/questions.h"
#include "app/views/widgets/widgets.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>

namespace kt {
namespace {

constexpr int previewSide = 380;

/// Returns the picture on a chequered background, which shows where the picture is transparent.
QImage onChequer(const QImage& picture)
{
    constexpr int tile = 8;
    QImage image(picture.size(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    for (int y = 0; y < image.height(); y += tile) {
        for (int x = y % (2 * tile); x < image.width(); x += 2 * tile)
            painter.fillRect(x, y, tile, tile, Qt::lightGray);
    }
    painter.drawImage(0, 0, picture);
    return image;
}

/// Renders the picture that would be exported, scaled to fit `side` pixels. For an animation, renders its last frame.
QImage previewOf(ExportJob job, int side, const Monitor& monitor)
{
    constexpr int maxRendered = 2400;
    job.picture.longerSide = std::min(job.picture.longerSide, maxRendered);
    const Picture picture(job.snapshot.board.size(), job.picture);
    std::optional<Animation> animation;
    if (isAnimated(job.format))
        animation.emplace(job.snapshot, job.request, job.animation);
    const QImage image =
        picture.render(animation ? animation->frame(animation->frameCount() - 1, monitor) : job.snapshot, monitor);
    return onChequer(image.scaled(image.size().scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1}),
                                  Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

QString withExtension(const QString& path, PictureFormat format)
{
    if (QFileInfo(path).suffix().toLower() == Exporter::extensionFor(format))
        return path;
    const qsizetype old = Exporter::formatOf(path) ? QFileInfo(path).suffix().size() + 1 : 0;
    return path.chopped(old) + u'.' + Exporter::extensionFor(format);
}

} // namespace

ExportDialog::ExportDialog(const ExportOffer& offer, QWidget* parent)
    : QDialog(parent), m_form(new ExportForm(offer)), m_preview(plainLabel()), m_summary(quiet(plainLabel())),
      m_path(new QLineEdit(QDir::toNativeSeparators(offer.job.path))), m_problem(problemLabel())
{
    setWindowTitle(tr("Export"));
    m_preview->setObjectName("preview");
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setFixedSize(previewSide, previewSide);
    m_preview->setAlignment(Qt::AlignCenter);
    m_summary->setAlignment(Qt::AlignCenter);
    m_path->setObjectName("path");
    m_path->setAccessibleName(tr("File"));
    auto* browse = new QPushButton(tr("Browse…"));
    browse->setAutoDefault(false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* go = buttons->addButton(tr("Export"), QDialogButtonBox::AcceptRole);

    auto* file = new QHBoxLayout;
    file->setSpacing(8);
    file->addWidget(plainLabel(tr("File")));
    file->addWidget(m_path, 1);
    file->addWidget(browse);
    auto* layout = new QGridLayout(this);
    layout->setHorizontalSpacing(18);
    layout->addWidget(m_preview, 0, 0);
    layout->addWidget(m_summary, 1, 0);
    layout->addWidget(m_form, 0, 1, 2, 1);
    layout->addLayout(file, 2, 0, 1, 2);
    layout->addWidget(m_problem, 3, 0, 1, 2);
    layout->addWidget(progressBarFor(m_exporting), 4, 0);
    layout->addWidget(buttons, 4, 1);
    layout->setColumnMinimumWidth(1, 19 * fontMetrics().height());
    go->setDefault(true);
    // Cancel gets the focus while an export disables the other controls. If it then became the default button, Enter
    // after a failed export would close the dialog.
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);

    connect(browse, &QPushButton::clicked, this, [this] {
        Questions::askForExportPath(this, m_path->text(), [this](const QString& path) {
            m_path->setText(QDir::toNativeSeparators(path));
            followFileName();
        });
    });
    connect(m_path, &QLineEdit::editingFinished, this, &ExportDialog::followFileName);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);
    connect(m_form, &ExportForm::changed, this, &ExportDialog::refresh);
    connect(&m_exporting, &Job::failed, this, [this](const QString& message) {
        m_problem->setText(message);
        m_path->setFocus();
    });
    connect(&m_previewing, &Job::failed, m_problem, &QLabel::setText);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_form, m_path, browse, go})
        connect(&m_exporting, &Job::runningChanged, widget, &QWidget::setDisabled);
    refresh();
    m_path->setFocus();
}

void ExportDialog::followFileName()
{
    const auto named = Exporter::formatOf(m_path->text());
    if (named && Exporter::extensionFor(*named) != Exporter::extensionFor(m_form->format()))
        m_form->setFormat(*named);
}

bool ExportDialog::isWithinLimits(const ExportJob& job)
{
    m_problem->clear();
    try {
        m_form->checkSteps();
        Exporter::checkLimits(job);
        return true;
    } catch (const Failure& failure) {
        m_problem->setText(failure.message());
        return false;
    }
}

void ExportDialog::refresh()
{
    const ExportJob job = m_form->job();
    if (!m_path->text().isEmpty())
        m_path->setText(withExtension(m_path->text(), job.format));
    m_summary->clear();
    if (!isWithinLimits(job))
        return;
    const QSize size = Picture(job.snapshot.board.size(), job.picture).size();
    QString summary = tr("%1 × %2 px").arg(size.width()).arg(size.height());
    if (const auto paper = job.picture.paper) {
        const QSize millimetres = QPageSize::size(*paper, QPageSize::Millimeter).toSize();
        summary = tr("%1 × %2 mm").arg(millimetres.width()).arg(millimetres.height());
    }
    if (isAnimated(job.format))
        summary = tr("%1, %n frame(s)", nullptr, static_cast<int>(Animation::frameCount(job.animation))).arg(summary);
    m_summary->setText(summary);
    showPreview(job);
}

void ExportDialog::showPreview(const ExportJob& job)
{
    const double ratio = devicePixelRatioF();
    m_previewing.start(
        [job, ratio](const Monitor& monitor) { return previewOf(job, qRound(previewSide * ratio), monitor); }, this,
        [this, ratio](QImage image) {
            image.setDevicePixelRatio(ratio);
            m_preview->setPixmap(QPixmap::fromImage(image));
        });
}

void ExportDialog::accept()
{
    followFileName();
    if (m_path->text().trimmed().isEmpty()) {
        m_problem->setText(tr("Give the file a name."));
        return;
    }
    ExportJob job = m_form->job();
    job.path = withExtension(QDir::fromNativeSeparators(m_path->text()), job.format);
    if (job.path.startsWith(u"~/"))
        job.path = QDir::home().filePath(job.path.mid(2));
    // Qt would treat a path that begins with a colon as a built-in resource.
    if (job.path.startsWith(u':'))
        job.path.prepend(u"./");
    if (isWithinLimits(job))
        confirmReplacing(job);
}

void ExportDialog::confirmReplacing(const ExportJob& job)
{
    const auto confirmed = [this, job] { write(job); };
    if (job.format != PictureFormat::PngFrames) {
        Questions::confirmReplacing(this, job.path, confirmed);
        return;
    }
    const FrameFiles frames = job.frameFiles();
    QString text = frames.leftOverWarning();
    if (const auto count = static_cast<int>(frames.replaced().size()); count > 0) {
        text = Words::sentences(tr("From %1 on, %n existing frame(s) will be replaced.", nullptr, count)
                                    .arg(QDir::toNativeSeparators(frames.replaced().front())),
                                text);
    }
    if (text.isEmpty())
        confirmed();
    else
        Questions::confirm(this, Words::sentences(text, tr("Export anyway?")), confirmed);
}

void ExportDialog::write(const ExportJob& job)
{
    m_write = m_exporting.enqueue([job](const Monitor& monitor) { Exporter::write(job, monitor); }, this,
                                  [this, job] {
                                      emit exported(job);
                                      QDialog::accept();
                                  });
}

void ExportDialog::reject()
{
    if (m_exporting.isRunning())
        m_write.cancel();
    else
        QDialog::reject();
}

} // namespace kt
