#include "app/studio/welcome_page.h"

#include "core/base/background.h"
#include "core/base/text.h"
#include "core/rules/named_rules.h"
#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/common/thumbnails.h"
#include "widgets/theme/icons.h"

#include <QBoxLayout>
#include <QDir>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace skinsmith {

namespace {

constexpr int samplePictureSide = 96;
constexpr QSize startCardSize(310, 76);

QPushButton* makeStartCard(QAction* action, Glyph glyph, const QString& title, const QString& text) {
    auto* card = new QPushButton;
    card->setAccessibleName(title);
    card->setAccessibleDescription(text);
    card->setToolTip(action->toolTip());
    card->setFixedSize(startCardSize);
    QLabel* icon = makeLabel();
    icon->setPixmap(iconOf(glyph).pixmap(28));
    QLabel* name = makeLabel(title);
    name->setFont(bolder(name->font()));
    QLabel* words = makeLabel(text, LabelLook::Quiet);
    words->setWordWrap(true);
    words->setAlignment(Qt::AlignTop);
    auto* grid = new QGridLayout(card);
    grid->setContentsMargins(14, 10, 8, 4);
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(2);
    grid->addWidget(icon, 0, 0, 2, 1);
    grid->addWidget(name, 0, 1);
    grid->addWidget(words, 1, 1);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(1, 1);
    QObject::connect(card, &QPushButton::clicked, action, &QAction::trigger);
    return card;
}

QList<QLayout*> makeStartRows(const ActionRegistry& actions) {
    return {makeRow({nullptr,
                     makeStartCard(actions["animate-drawing"], Glyph::Brush, Tr::tr("A drawing"),
                                   Tr::tr("Animate one picture into a whole skin.")),
                     makeStartCard(actions["import-file"], Glyph::Import, Tr::tr("A strip or a sheet"),
                                   Tr::tr("Import poses from one picture, a GIF or a layered file.")),
                     makeStartCard(actions["import-folder-of-strips-or-frames"], Glyph::Layers,
                                   Tr::tr("A folder of strips"),
                                   Tr::tr("Import a strip, or some frames, for each clip.")),
                     nullptr},
                    10),
            makeRow({nullptr,
                     makeStartCard(actions["open"], Glyph::Open, Tr::tr("A pet or a project"),
                                   Tr::tr("Open it to check, repair, change or export it.")),
                     makeStartCard(actions["open-folder"], Glyph::Gallery, Tr::tr("A gallery"),
                                   Tr::tr("Open a folder of skins, and review them all.")),
                     makeStartCard(actions["new"], Glyph::Add, Tr::tr("Nothing yet"),
                                   Tr::tr("Start a new skin, and draw it here.")),
                     nullptr},
                    10)};
}

} // namespace

WelcomePage::WelcomePage(const DocumentManager& documents, OpenCommands& opening,
                         const ActionRegistry& actions, QWidget* parent)
    : QWidget(parent),
      m_documents(documents),
      m_recent(new QListWidget),
      m_recentHeading(makeLabel(tr("Recent"), LabelLook::Heading)) {
    m_recent->setAccessibleName(tr("Recent"));
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->setFixedWidth(520);
    m_recent->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    m_recent->setMaximumHeight(160);
    const auto openRecent = [&opening, this](const QListWidgetItem* item) {
        // A desktop that activates on one click sends both signals.
        if (!m_documents.isBusy()) {
            opening.open(item->data(Qt::UserRole).toString());
        }
    };
    connect(m_recent, &QListWidget::itemActivated, this, openRecent);
    connect(m_recent, &QListWidget::itemClicked, this, openRecent);

    // Its size must not hold the window open while a skin is showing.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addStretch(1);
    column->addWidget(makeLabel(tr("What do you have?"), LabelLook::Title), 0, Qt::AlignHCenter);
    column->addWidget(makeLabel(tr("You can also drop a skin here. F1 opens the manual."), LabelLook::Quiet),
                      0, Qt::AlignHCenter);
    for (QLayout* row : makeStartRows(actions)) {
        column->addLayout(row);
    }
    column->addWidget(makeLabel(tr("Samples"), LabelLook::Heading), 0, Qt::AlignHCenter);
    column->addLayout(makeRow(
        {nullptr, makeSampleCard(opening.openSample, tr("A clean skin"), ":/samples/thunder-smith"),
         makeSampleCard(opening.openPuppetSample, tr("A puppet to pose"), ":/samples/thunder-smith"),
         makeSampleCard(opening.openFlawedSample, tr("A flawed skin"), ":/samples/thunder-smith-flawed"),
         makeSampleCard(opening.openAvatarSample, tr("An avatar"), ":/samples/ember"),
         makeSampleCard(opening.openCatalogSample, tr("A sprite catalog"),
                        ":/samples/meadow/sprites/npc.goblin.yaml"),
         nullptr},
        8));
    column->addWidget(m_recentHeading, 0, Qt::AlignHCenter);
    column->addWidget(m_recent, 8, Qt::AlignHCenter);
    column->addStretch(1);
    connect(&documents, &DocumentManager::busyChanged, this, &WelcomePage::showPictures,
            Qt::QueuedConnection);
}

void WelcomePage::showEvent(QShowEvent* /*event*/) {
    m_recent->clear();
    for (const QString& path : OpenCommands::recentFiles()) {
        auto* item = new QListWidgetItem(printable(QDir::toNativeSeparators(path)), m_recent);
        item->setData(Qt::UserRole, path);
    }
    m_recent->setVisible(m_recent->count() > 0);
    m_recentHeading->setVisible(m_recent->count() > 0);
    showPictures();
}

QToolButton* WelcomePage::makeSampleCard(QAction* action, const QString& text, const QString& path) {
    auto* card = new QToolButton;
    card->setText(text);
    card->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    card->setIconSize({samplePictureSide, samplePictureSide});
    card->setMinimumSize(124, samplePictureSide + 36);
    connect(card, &QToolButton::clicked, action, &QAction::trigger);
    m_blankCards.append({card, path});
    return card;
}

void WelcomePage::showPictures() {
    // They would only delay a skin that is being opened.
    if (!isVisible() || m_documents.isBusy()) {
        return;
    }
    for (const auto& [card, path] : std::exchange(m_blankCards, {})) {
        const auto read = [sample = path] {
            const Result<Inspection> opened = openSkin(sample);
            if (!opened) {
                return Frame(QImage());
            }
            const auto fault = std::ranges::find_if(
                opened->findings, [](const Finding& finding) { return finding.rule == rule::cleanFringe; });
            return opened->skin.frameAt(fault == opened->findings.end()
                                            ? FrameRef()
                                            : FrameRef{fault->clip.value_or(0), fault->frame.value_or(0)});
        };
        runInBackground(card, read, [button = card](const Frame& frame) {
            QPixmap picture(button->iconSize() * button->devicePixelRatioF());
            picture.setDevicePixelRatio(button->devicePixelRatioF());
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            drawThumbnail(painter, {{}, button->iconSize()}, frame);
            painter.end();
            button->setIcon(picture);
        });
    }
}

} // namespace skinsmith
