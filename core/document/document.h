#pragma once

#include "core/document/inspection.h"
#include "core/playback/player.h"

#include <QObject>

namespace skinsmith {

/// The open skin, with its selection. Views read it and listen to it; none of them knows another.
class Document : public QObject {
    Q_OBJECT

public:
    enum class Change {
        /// Another skin.
        Opened,
        /// The same skin, read again or held against another contract.
        Revised,
    };
    Q_ENUM(Change)

    explicit Document(QObject* parent = nullptr);

    /// These work on another thread. On failure the document keeps what it had.
    void open(const QString& path);
    void reload();
    /// Goes to another part of the open catalog, as for inspectPart(), without reading the rest again.
    void openPart(const QString& path);

    /// Applies to this path only, which is read again.
    void setHints(const SpriteHints& hints);
    const SpriteHints& hints() const { return m_hints; }

    /// Holds this and later skins against `contract`; with none, each gets its own.
    void chooseContract(const std::optional<Contract>& contract);

    /// Shows a skin that is already in memory.
    void adopt(const Inspection& inspection, Change change = Change::Opened);

    bool isBusy() const { return m_pendingPath.has_value(); }
    /// A part of a catalog may be open that has findings but no frames.
    bool isOpen() const { return hasSkin() || skin().catalog; }
    bool hasSkin() const { return skin().hasFrames(); }
    /// As it was given to open(), made absolute.
    const QString& path() const { return m_path; }
    const Inspection& inspection() const { return m_inspection; }
    const Skin& skin() const { return m_inspection.skin; }
    const Contract& contract() const { return m_inspection.contract; }
    const Findings& findings() const { return m_inspection.findings; }
    const std::optional<Contract>& chosenContract() const { return m_chosenContract; }

    Player& player() { return m_player; }
    const Player& player() const { return m_player; }

    /// The rule whose pixels the views light up.
    std::optional<Rule> spotlight() const { return m_spotlight; }
    void setSpotlight(std::optional<Rule> rule);
    /// Goes to the finding's frame and lights up its rule.
    void reveal(const Finding& finding);

signals:
    void changed(skinsmith::Document::Change change);
    void failed(const QString& message);
    /// The folder holds several skins, and none was opened.
    void foundMany(const QString& folder, const QList<skinsmith::SkinLocation>& skins);
    void busyChanged();
    void spotlightChanged();

private:
    using Opening = std::variant<QList<SkinLocation>, Result<Inspection>>;

    void startOpening(const QString& path, const std::function<Opening()>& read);
    void finishOpening(const QString& path, const Opening& opening);

    Inspection m_inspection;
    QString m_path;
    std::optional<Contract> m_chosenContract;
    SpriteHints m_hints;
    std::optional<Rule> m_spotlight;
    Player m_player;
    std::optional<QString> m_pendingPath;
    int m_latestRequest = 0;
};

} // namespace skinsmith
