#include "app/studio/document_tabs.h"

#include "widgets/common/controls.h"

#include <QShortcut>

namespace skinsmith {

DocumentTabs::DocumentTabs(Document& document, SaveCommands& saving, QWidget* parent)
    : QTabBar(parent), m_document(document) {
    setObjectName("documents");
    setAccessibleName(tr("Open skins"));
    setAutoHide(true);
    setDrawBase(false);
    setExpanding(false);
    setTabsClosable(true);
    setElideMode(Qt::ElideMiddle);
    setFocusPolicy(Qt::TabFocus);
    follow(document, &Document::copiesChanged, this, [this] { showCopies(); });
    connect(this, &QTabBar::currentChanged, this,
            [&document](int index) { document.show(*document.copies()[index]); });
    connect(this, &QTabBar::tabCloseRequested, this,
            [&](int index) { saving.askToClose(*document.copies()[index]); });
    for (const auto& [keys, step] :
         {std::pair(Qt::CTRL | Qt::Key_Tab, 1), std::pair(Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, -1)}) {
        connect(new QShortcut(keys, this), &QShortcut::activated, this,
                [this, step = step] { setCurrentIndex((currentIndex() + step + count()) % count()); });
    }
}

void DocumentTabs::showCopies() {
    const QSignalBlocker blocker(this);
    const QList<WorkingCopy*>& copies = m_document.copies();
    while (count() > copies.size()) {
        removeTab(count() - 1);
    }
    for (int index = 0; index < copies.size(); ++index) {
        const QString text = plainMenuText(copies[index]->skin().identity.name.left(80)) +
                             (copies[index]->isModified() ? " •" : "");
        if (index == count()) {
            addTab(text);
        } else if (tabText(index) != text) {
            setTabText(index, text);
        }
        setTabToolTip(index, plainToolTip(copies[index]->skin().entryPath));
    }
    setCurrentIndex(static_cast<int>(copies.indexOf(&m_document.copy())));
}

} // namespace skinsmith
