#include "app/studio/document_tabs.h"

#include "widgets/common/controls.h"
#include "widgets/theme/icons.h"

#include <QDir>
#include <QShortcut>

namespace skinsmith {

DocumentTabs::DocumentTabs(Workspace& workspace, SaveCommands& saving, QWidget* parent)
    : QTabBar(parent), m_documents(workspace.documents), m_gallery(workspace.gallery) {
    setObjectName("documents");
    setAccessibleName(tr("Open skins"));
    setAutoHide(true);
    setDrawBase(false);
    setExpanding(false);
    setTabsClosable(true);
    setElideMode(Qt::ElideMiddle);
    setFocusPolicy(Qt::TabFocus);
    connect(&m_gallery, &Gallery::replaced, this, &DocumentTabs::showCopies);
    follow(m_documents, &DocumentManager::documentsChanged, this, [this] { showCopies(); });
    connect(this, &QTabBar::currentChanged, this, [this](int index) {
        index < firstCopy() ? m_documents.showNothing()
                            : m_documents.show(*m_documents.all()[index - firstCopy()]);
    });
    connect(this, &QTabBar::tabCloseRequested, this, [this, &saving](int index) {
        if (index >= firstCopy()) {
            saving.askToClose(*m_documents.all()[index - firstCopy()]);
            return;
        }
        if (!m_documents.isOpen() && !m_documents.all().isEmpty()) {
            m_documents.show(*m_documents.all().first());
        }
        m_gallery.close();
    });
    for (const auto& [keys, step] :
         {std::pair(Qt::CTRL | Qt::Key_Tab, 1), std::pair(Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, -1)}) {
        connect(new QShortcut(keys, this), &QShortcut::activated, this,
                [this, step = step] { setCurrentIndex((currentIndex() + step + count()) % count()); });
    }
}

void DocumentTabs::showCopies() {
    const QSignalBlocker blocker(this);
    const QList<Document*>& copies = m_documents.all();
    while (count() > firstCopy() + copies.size()) {
        removeTab(count() - 1);
    }
    const auto showTab = [this](int index, const QString& text, const QString& path) {
        if (index == count()) {
            addTab(text);
        } else if (tabText(index) != text) {
            setTabText(index, text);
        }
        if (tabIcon(index).isNull() == (index < firstCopy())) {
            setTabIcon(index, index < firstCopy() ? iconOf(Glyph::Gallery) : QIcon());
        }
        setTabToolTip(index, plainToolTip(path));
    };
    if (m_gallery.isOpen()) {
        showTab(0, plainMenuText(QDir(m_gallery.folder()).dirName()), m_gallery.folder());
    }
    for (int index = firstCopy(); const Document* document : copies) {
        showTab(index++,
                plainMenuText(document->skin().identity.name.left(80)) + (document->isModified() ? " •" : ""),
                document->skin().entryPath);
    }
    setCurrentIndex(firstCopy() + static_cast<int>(copies.indexOf(&m_documents.current())));
}

} // namespace skinsmith
