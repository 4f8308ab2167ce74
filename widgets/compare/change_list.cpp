#include "widgets/compare/change_list.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/theme/icons.h"

namespace skinsmith {

ChangeList::ChangeList(CompareSession& session, QWidget* parent) : QTreeWidget(parent), m_session(session) {
    setAccessibleName(tr("Changes"));
    setHeaderHidden(true);
    setFrameShape(NoFrame);
    setIndentation(12);
    setIconSize({14, 14});
    connect(&session, &CompareSession::changed, this, &ChangeList::showChanges);
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (const std::function<void()> reveal = m_reveals.value(selectedItems().value(0))) {
            reveal();
        }
    });
}

void ChangeList::showEvent(QShowEvent* /*event*/) {
    showChanges();
}

void ChangeList::showChanges() {
    m_reveals.clear();
    clear();
    if (!isVisible() || m_session.earlier() == nullptr) {
        return;
    }
    const Comparison& comparison = m_session.comparison();
    QList<Row> frames;
    QList<Row> hidden;
    QList<Row> timings;
    QList<Row> settings;
    QList<Row> appeared;
    QList<Row> gone;
    for (const FrameChange& change : comparison.frames) {
        (change.kind == FrameChange::Kind::Timing         ? timings
         : change.kind == FrameChange::Kind::HiddenColour ? hidden
                                                          : frames)
            .append({change.place + ": " + change.detail(), [=, this] { m_session.reveal(change); }});
    }
    for (const SettingChange& change : comparison.settings) {
        settings.append({change.place() + ": " + change.detail()});
    }
    for (const Finding& finding : comparison.appeared) {
        appeared.append({finding.place + ": " + titleOf(finding.rule),
                         [=, this] { m_session.documents.reveal(finding); }, iconOf(finding.severity)});
    }
    for (const Finding& finding : comparison.gone) {
        gone.append({finding.place + ": " + titleOf(finding.rule),
                     [=, this] { m_session.revealGone(finding); }, iconOf(Severity::Off)});
    }
    if (!comparison.differs()) {
        addTopLevelItem(std::make_unique<QTreeWidgetItem>(QStringList{comparison.summary()}).release());
    }
    addGroup(tr("Frames"), frames);
    addGroup(tr("Timings"), timings);
    addGroup(tr("Settings"), settings);
    addGroup(tr("New findings"), appeared);
    addGroup(tr("Findings that are gone"), gone);
    addGroup(tr("Only hidden RGB changed"), hidden);
}

void ChangeList::addGroup(const QString& title, const QList<Row>& rows) {
    // A long group starts folded, or it would hide that there are others.
    constexpr int mostUnfolded = 12;
    if (rows.isEmpty()) {
        return;
    }
    auto group = std::make_unique<QTreeWidgetItem>(QStringList{formatText("%1 (%2)", title, rows.size())});
    group->setFont(0, bolder(font()));
    for (const Row& row : rows) {
        auto item = std::make_unique<QTreeWidgetItem>(QStringList{printable(row.text)});
        item->setIcon(0, row.icon);
        item->setToolTip(0, plainToolTip(row.text));
        m_reveals.insert(item.get(), row.reveal);
        group->addChild(item.release());
    }
    addTopLevelItem(group.release());
    topLevelItem(topLevelItemCount() - 1)->setExpanded(rows.size() <= mostUnfolded);
}

} // namespace skinsmith
