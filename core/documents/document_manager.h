#pragma once

#include "core/documents/document.h"
#include "core/edit/timeline_edits.h"
#include "core/import/layered_project.h"
#include "core/playback/player.h"

#include <QThreadPool>
#include <QUndoGroup>

namespace skinsmith {

/// The open skins, of which one is showing, with its selection. Views read it and listen to it; none of them
/// knows another.
class DocumentManager : public QObject {
    Q_OBJECT

public:
    enum class Change {
        /// Another skin.
        Opened,
        /// The same skin: rearranged, read again or held against another contract.
        Revised,
        /// Only its pixels, and so its findings.
        Painted,
        /// Only its findings, which another thread has brought up to date.
        Checked,
    };
    Q_ENUM(Change)

    explicit DocumentManager(QObject* parent = nullptr);
    ~DocumentManager() override;
    Q_DISABLE_COPY_MOVE(DocumentManager)

    /// These work on another thread. On failure the manager keeps what it had. A skin that is open already
    /// is shown and, unless it has unsaved changes, read again; any other gets a tab. A layered file
    /// becomes an untitled project.
    void open(const QString& path);
    /// Even over unsaved changes, which an undo brings back.
    void reload();

    /// Goes to another part of the open catalog, as for inspectPart(), without reading the rest again. It
    /// takes the place of a part that was only looked at.
    void openPart(const QString& path);

    /// Applies to the skin that is showing, and to the parts opened from it.
    void setHints(const SpriteHints& hints);

    /// Holds this skin against `contract`, and later ones of the kind that it is for; with none, each gets
    /// its own.
    void chooseContract(const std::optional<Contract>& contract);

    /// The same for the choice of an earlier run. It lapses when a skin or a gallery is opened that names its
    /// own.
    void recallContract(const Contract& contract);

    /// Shows a skin that is already in memory, in a tab of its own or as the present one.
    void adopt(const BakedProject& baked, Change change = Change::Opened);

    /// In the order of their tabs.
    const QList<Document*>& all() const { return m_all; }
    /// An empty one while nothing is showing.
    Document& current() const { return *m_current; }
    void show(Document& document);
    /// The tabs stay open.
    void showNothing() { show(m_nothing); }
    /// Unsaved changes are dropped without a question.
    void close(Document& document);
    /// The history of the document that is showing.
    QUndoGroup& history() { return m_history; }

    bool isBusy() const { return m_pendingCount > 0; }
    /// For a window: edits to the documents that are opened from now on are checked on another thread.
    void checkInBackground() { m_checksInBackground = true; }
    const Project& project() const { return m_current->project(); }
    const BakedProject& baked() const { return m_current->baked(); }
    /// A part of a catalog may be open that has findings but no frames.
    bool isOpen() const { return m_current != &m_nothing; }
    bool hasSkin() const { return skin().hasFrames(); }
    /// As it was given to open(), made absolute.
    const QString& path() const { return m_current->path(); }
    const Inspection& inspection() const { return m_current->inspection(); }
    const Skin& skin() const { return inspection().skin; }
    const Contract& contract() const { return inspection().contract; }
    const Findings& findings() const { return inspection().findings; }
    const std::optional<Contract>& chosenContract() const {
        return isOpen() ? m_current->chosenContract : m_chosenContract;
    }

    /// The one that the next skin of its kind will get.
    const std::optional<Contract>& lastChosenContract() const { return m_chosenContract; }

    Player& player() { return m_player; }
    const Player& player() const { return m_player; }

    /// The steps that are selected in the timeline: at least the player's, unless that is on a spare cell.
    Steps selectedSteps() const;
    /// The player goes to `current`, or else to the first.
    void selectSteps(const Steps& steps, std::optional<int> current = std::nullopt);

    /// Passes a refused edit's reason on through failed(). Gives whether it was made.
    bool report(const Status& edit);
    /// Makes it an undo step of the document that is showing, or reports why not.
    bool change(const QString& text, const Result<Project>& after) {
        return report(current().change(text, after));
    }
    /// The same for a change that is made to a copy of the project.
    bool edit(const QString& text, const std::function<void(Project&)>& make);

    /// The id of the layer that tools work on.
    int activeLayer() const;
    void setActiveLayer(int id);
    /// Opens a project that has no file yet, on its first clip. Unless it is blank or a sample, it counts as
    /// unsaved work.
    enum class Untitled { Work, Sample };
    void adoptUntitled(const Project& untitled, Untitled kind = Untitled::Work);

    /// The rule whose pixels the views light up.
    std::optional<Rule> spotlight() const { return m_spotlight; }
    void setSpotlight(std::optional<Rule> rule);
    /// Goes to the finding's frame and lights up its rule.
    void reveal(const Finding& finding);

signals:
    void changed(skinsmith::DocumentManager::Change change);
    /// Only Opened and Revised, for what need not follow every stroke.
    void rearranged(skinsmith::DocumentManager::Change change);
    /// The same as changed(), but Painted is left out when Checked will follow it. What shows findings is
    /// then drawn once for each stroke.
    void settled(skinsmith::DocumentManager::Change change);
    void failed(const QString& message);
    /// The folder holds several skins, and none was opened.
    void foundMany(const QString& folder, const QList<skinsmith::SkinLocation>& skins);
    /// A layered file was read, of which something would be lost. Nothing was opened.
    void foundLosses(const QString& path, const skinsmith::LayeredProject& read);
    void busyChanged();
    void spotlightChanged();
    void selectionChanged();
    void activeLayerChanged();
    /// An undo or a redo has brought back the selection of pixels that the document had.
    void selectionRestored();
    void documentAdded(skinsmith::Document& document);
    /// One came, went, or was changed or saved.
    void documentsChanged();

private:
    using Opening = std::variant<QList<SkinLocation>, Result<BakedProject>>;
    enum class Tab { New, InPlaceOfUntouched };

    /// One after another, so that tabs open in the order that they were asked for.
    void readInBackground(const std::function<Opening()>& read,
                          const std::function<void(const Opening&)>& take);
    void takeOpened(const Opening& opening, const QString& path);
    void openLayered(const QString& path);
    void refreshCurrent(Document::Keep keep);
    void place(const BakedProject& read, const QString& path, Tab tab, const std::optional<Contract>& wanted);
    void listenTo(const Document* added);
    void announce(Change change);
    /// Shows what an undo or a redo has changed.
    void goToFrame(int poolIndex);

    Document m_nothing;
    /// The manager is their parent.
    QList<Document*> m_all;
    Document* m_current = &m_nothing;
    QUndoGroup m_history;
    std::optional<Contract> m_chosenContract;
    bool m_isContractRecalled = false;
    std::optional<Rule> m_spotlight;
    Player m_player;
    Steps m_steps;
    bool m_checksInBackground = false;
    int m_pendingCount = 0;
    int m_latestPart = 0;
    QThreadPool m_reader;
};

} // namespace skinsmith
