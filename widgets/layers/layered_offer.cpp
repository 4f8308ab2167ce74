#include "widgets/layers/layered_offer.h"

#include "core/base/text.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>

namespace skinsmith {

void offerLayersOrMerged(DocumentManager& documents, const QString& path, const LayeredProject& read,
                         QWidget* parent) {
    constexpr int mostLines = 8;
    QStringList lines = read.losses + read.remarks;
    lines.removeDuplicates();
    std::ranges::transform(lines, lines.begin(), printable);
    const QString headline =
        read.looksTheSame ? Tr::tr("%1 will look the same as a project, with these changes.")
                          : Tr::tr("The layers of %1 cannot be kept as they look. Its merged picture can.");
    auto* box = new QMessageBox(QMessageBox::NoIcon, Tr::tr("Open a Layered File"),
                                formatText(headline, printable(QFileInfo(path).fileName())),
                                QMessageBox::Cancel, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(box->text() + "\n\n" + lines.mid(0, mostLines).join('\n'));
    box->setDetailedText(lines.size() > mostLines ? lines.join('\n') : QString());
    const auto offer = [&](const QString& text, const Project& project) {
        QPushButton* button = box->addButton(text, QMessageBox::AcceptRole);
        QObject::connect(button, &QPushButton::clicked, &documents,
                         [&documents, project] { documents.adoptUntitled(project); });
        return button;
    };
    QPushButton* layers = read.withLayers ? offer(Tr::tr("Open the &Layers"), *read.withLayers) : nullptr;
    QPushButton* merged = offer(Tr::tr("Open the &Merged Picture"), read.merged);
    box->setDefaultButton(read.looksTheSame ? layers : merged);
    box->open();
}

} // namespace skinsmith
