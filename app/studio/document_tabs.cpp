#include "app/studio/document_tabs.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/theme/icons.h"

#include <QDir>
#include <QShortcut>

namespace skinsmith {
namespace {

/// The skin's name. Skins of one name also show the nearest part of their paths that tells them apart.
QString tabNameOf(const Document& document, const QList<Document*>& all) {
    constexpr int longestName = 80;
    const Skin& skin = document.skin();
    QString name = skin.identity.name.left(longestName);
    QStringList otherPaths;
    for (const Document* other : all) {
        if (other != &document && other->skin().identity.name == skin.identity.name) {
            otherPaths.append(other->skin().entryPath);
        }
    }
    if (otherPaths.isEmpty()) {
        return name;
    }
    const auto stepsInPath = static_cast<int>(skin.entryPath.count('/'));
    for (int steps = 1; steps <= stepsInPath; ++steps) {
        const auto endOf = [steps](const QString& path) { return path.section('/', -steps); };
        if (std::ranges::find(otherPaths, endOf(skin.entryPath), endOf) == otherPaths.end()) {
            return formatText("%1 (%2)", name, skin.entryPath.section('/', -steps, -steps).left(longestName));
        }
    }
    return name;
}

} // namespace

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
        showTab(index++, plainMenuText(tabNameOf(*document, copies)) + (document->isModified() ? " •" : ""),
                document->skin().entryPath);
    }
    setCurrentIndex(firstCopy() + static_cast<int>(copies.indexOf(&m_documents.current())));
}

} // namespace skinsmith
