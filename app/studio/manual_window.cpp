#include "app/studio/manual_window.h"

#include "widgets/common/controls.h"
#include "widgets/theme/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QAction>
#include <QBoxLayout>
#include <QDesktopServices>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QToolButton>

namespace skinsmith {
namespace {

constexpr QLatin1String manualRoot(":/manual/");

QString textOfPage(const QString& page) {
    QFile file(manualRoot + page);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// In the order that the README first names them.
QStringList manualPages() {
    static const QRegularExpression link(R"(docs/[\w-]+\.md)");
    QStringList pages{"README.md"};
    for (const QRegularExpressionMatch& match : link.globalMatch(textOfPage(pages.first()))) {
        pages.append(match.captured());
    }
    for (const QString& name : QDir(manualRoot + "docs").entryList({"*.md"})) {
        pages.append("docs/" + name);
    }
    pages.removeDuplicates();
    return pages;
}

/// As a code host names a heading in a link.
QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w\- ])");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

class ManualBrowser final : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl& name) override {
        constexpr int widestPicture = 640;
        const QVariant loaded = QTextBrowser::loadResource(type, name);
        if (type == QTextDocument::ImageResource) {
            const QImage picture = QImage::fromData(loaded.toByteArray());
            QImage fitted =
                picture.scaledToWidth(qRound(devicePixelRatioF() * std::min(widestPicture, picture.width())),
                                      Qt::SmoothTransformation);
            fitted.setDevicePixelRatio(devicePixelRatioF());
            return fitted;
        }
        // Any file that is no page is shown as a listing.
        return name.path().endsWith(".md") ? loaded : "````\n" + loaded.toByteArray() + "\n````";
    }
};

/// Qt's Markdown has no room round headings or in tables.
void addRoom(QTextDocument& page) {
    QTextCursor edits(&page);
    edits.beginEditBlock();
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
            format.setTopMargin(22);
            format.setBottomMargin(8);
            QTextCursor(block).setBlockFormat(format);
        }
    }
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(5);
            format.setCellSpacing(0);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(themeColours().border);
            table->setFormat(format);
        }
    }
    edits.endEditBlock();
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QDialog(parent),
      m_search(makeSearchField(tr("Search"), tr("Search the manual"), tr("Enter goes to the next place"))),
      m_pages(new QListWidget),
      m_text(new ManualBrowser) {
    setWindowTitle(tr("Manual"));
    m_pages->setAccessibleName(tr("Pages"));
    m_pages->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_text->setAccessibleName(tr("Manual"));
    m_text->setOpenLinks(false);
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->document()->setDocumentMargin(20);
    QAction* back = makeAction(this, {}, tr("Back"), Glyph::Undo, QKeySequence::Back);
    back->setEnabled(false);
    connect(back, &QAction::triggered, m_text, &QTextBrowser::backward);
    connect(m_text, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);

    auto* side = new QWidget;
    side->setFixedWidth(240);
    QVBoxLayout* column = makeColumn(side);
    column->setSpacing(6);
    column->addLayout(makeRow({makeToolButton(back), m_search}));
    column->addWidget(m_pages);
    setLayout(makeRow({side, m_text}, 8));
    layout()->setContentsMargins(8, 8, 0, 0);
    resize(980, 640);

    connect(m_text, &QTextBrowser::anchorClicked, this, &ManualWindow::followLink);
    connect(m_text, &QTextBrowser::sourceChanged, this, &ManualWindow::showPlace);
    connect(m_pages, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item != nullptr) {
            showPage(item->data(Qt::UserRole).toString());
            find(m_search->text());
        }
    });
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        listPages();
        m_pages->setCurrentRow(0);
    });
    connect(m_search, &QLineEdit::returnPressed, this, [this] { find(m_search->text()); });
    listPages();
}

void ManualWindow::showPage(const QString& link) {
    m_text->setSource(QUrl("qrc" + manualRoot + link), QTextDocument::MarkdownResource);
}

void ManualWindow::find(const QString& words) {
    if (words.isEmpty()) {
        return;
    }
    if (!m_text->find(words)) {
        m_text->moveCursor(QTextCursor::Start);
        m_text->find(words);
    }
    QScrollBar* bar = m_text->verticalScrollBar();
    bar->setValue(bar->value() + m_text->cursorRect().top() - (m_text->height() / 3));
}

void ManualWindow::listPages() {
    m_pages->clear();
    for (const QString& page : manualPages()) {
        if (const QString text = textOfPage(page); text.contains(m_search->text(), Qt::CaseInsensitive)) {
            auto* item = new QListWidgetItem(text.section('\n', 0, 0).section(' ', 1), m_pages);
            item->setData(Qt::UserRole, page);
        }
    }
}

void ManualWindow::followLink(const QUrl& link) {
    if (link.isRelative()) {
        m_text->setSource(m_text->source().resolved(link), QTextDocument::MarkdownResource);
    } else {
        QDesktopServices::openUrl(link);
    }
}

void ManualWindow::showPlace(const QUrl& source) {
    QTextDocument& page = *m_text->document();
    if (std::exchange(m_shownPath, source.path()) != source.path()) {
        addRoom(page);
    }
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == source.fragment()) {
            m_text->setTextCursor(QTextCursor(block));
            // Asking for the end lays the whole page out, and only then can it scroll that far.
            page.documentLayout()->blockBoundingRect(page.lastBlock());
            m_text->verticalScrollBar()->setValue(
                qRound(page.documentLayout()->blockBoundingRect(block).top()) - 8);
            break;
        }
    }
    const QSignalBlocker blocker(m_pages);
    for (int row = 0; row < m_pages->count(); ++row) {
        if (source.path().endsWith('/' + m_pages->item(row)->data(Qt::UserRole).toString())) {
            m_pages->setCurrentRow(row);
        }
    }
}

} // namespace skinsmith
