#include "widgets/timeline/edit_dialogs.h"

#include "core/base/text.h"
#include "core/edit/clip_edits.h"
#include "core/edit/frame_edits.h"
#include "core/edit/rearrange.h"
#include "core/formats/skin_format.h"
#include "widgets/common/controls.h"
#include "widgets/common/form_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>

namespace skinsmith {

namespace {

QStringList clipNamesOf(const Skin& skin) {
    QStringList names;
    std::ranges::transform(skin.clips, std::back_inserter(names), &Clip::name);
    return names;
}

QString nextVariantOf(const Skin& skin, const QString& id) {
    for (int number = 1;; ++number) {
        const QString variant = QString("v%1").arg(number, 2, 10, QChar('0'));
        if (std::ranges::none_of(
                skin.clips, [&](const Clip& clip) { return clip.id == id && clip.variant == variant; })) {
            return variant;
        }
    }
}

/// The skin may be read again while a dialog is open, and its indices would then mean something else.
Status whileUnchanged(const DocumentManager& documents, int historyIndex,
                      const std::function<Status()>& edit) {
    return documents.current().history().index() == historyIndex
               ? edit()
               : Error{Tr::tr("The skin was reloaded meanwhile. Cancel, and look at it again.")};
}

void setEdit(FormDialog& dialog, const DocumentManager& documents, const std::function<Status()>& edit) {
    dialog.setAttempt([&documents, edit, index = documents.current().history().index()] {
        return whileUnchanged(documents, index, edit);
    });
}

class ClipFields {
public:
    ClipFields(FormDialog& dialog, const Inspection& inspection, int clip, const ClipSettings& start)
        : m_start(start) {
        const Skin& skin = inspection.skin;
        const auto fixed = [&](Ability ability) { return whyFixed(inspection, clip, ability); };
        m_id = dialog.addChoice(Tr::tr("Name"), missingClipNames(inspection));
        m_id->setEditable(true);
        m_id->setInsertPolicy(QComboBox::NoInsert);
        m_id->setCompleter(nullptr);
        m_id->setCurrentText(start.id);
        m_variant = dialog.addText(Tr::tr("Variant"), start.variant);
        setUnavailable(m_variant, fixed(Ability::Variants));
        m_playback = dialog.addChoice(Tr::tr("Playback"), {Tr::tr("Loop"), Tr::tr("Once, then the fallback"),
                                                           Tr::tr("Once, and hold the last frame")});
        m_playback->setMaxCount(fixed(Ability::HoldPlayback) ? 2 : 3);
        m_playback->setCurrentIndex(static_cast<int>(start.playback));
        setUnavailable(m_playback, fixed(Ability::Playback));

        m_fps = new QDoubleSpinBox;
        const auto [shortest, longest] = durationRangeOf(inspection);
        m_fps->setRange(1000 / longest, 1000 / shortest);
        m_fps->setValue(skin.clips[clip].fps());
        m_firstFps = m_fps->value();
        dialog.addOption(Tr::tr("Frames a second"), m_fps);
        setUnavailable(m_fps, fixed(Ability::FrameRate));

        m_fallback = dialog.addChoice(Tr::tr("Fallback"), clipNamesOf(skin));
        m_fallback->setCurrentText(start.fallback);
        m_firstFallback = m_fallback->currentIndex();
        setUnavailable(m_fallback, fixed(Ability::Fallback));
        m_poster =
            dialog.addNumber(Tr::tr("Poster frame"), start.poster, 0, skin.clips[clip].stepCount() - 1);
        setUnavailable(m_poster, fixed(Ability::Poster));
    }

    /// What was left alone stays exactly as it was.
    ClipSettings settings() const {
        return {m_id->currentText().trimmed(),
                m_variant->text().trimmed(),
                playbackNames.at(m_playback->currentIndex()).value,
                m_fallback->currentIndex() == m_firstFallback ? m_start.fallback : m_fallback->currentText(),
                m_poster->value(),
                m_fps->value() == m_firstFps ? std::nullopt : std::optional(m_fps->value())};
    }

private:
    ClipSettings m_start;
    QComboBox* m_id = nullptr;
    QLineEdit* m_variant = nullptr;
    QComboBox* m_playback = nullptr;
    QDoubleSpinBox* m_fps = nullptr;
    QComboBox* m_fallback = nullptr;
    QSpinBox* m_poster = nullptr;
    double m_firstFps = 0;
    int m_firstFallback = 0;
};

} // namespace

void askAboutClip(DocumentManager& documents, ClipPurpose purpose, QWidget* parent) {
    const Steps selected = documents.selectedSteps();
    const bool isNew = purpose != ClipPurpose::Change;
    ClipSettings start = settingsOf(documents.skin().clips[selected.clip]);
    if (purpose == ClipPurpose::Add) {
        start = {missingClipNames(documents.inspection()).value(0),
                 formatOf(documents.skin()).has(Capability::Actions) ? "v01" : ""};
    } else if (purpose == ClipPurpose::AddVariant) {
        start.variant = nextVariantOf(documents.skin(), start.id);
    }
    FormDialog dialog(isNew ? Tr::tr("Add a Clip") : Tr::tr("Clip Settings"), {},
                      isNew ? Tr::tr("Add") : Tr::tr("Apply"), parent);
    const ClipFields fields(dialog, documents.inspection(), selected.clip, start);
    const QList<Steps> sources{selected, everyStepOf(documents.skin(), selected.clip), {selected.clip}};
    QComboBox* source = nullptr;
    if (isNew) {
        source =
            dialog.addChoice(Tr::tr("Start with"), {Tr::tr("Copies of the selected frames"),
                                                    Tr::tr("A copy of this clip"), Tr::tr("A blank frame")});
        source->setCurrentIndex(purpose == ClipPurpose::AddVariant ? 1 : 0);
    }
    setEdit(dialog, documents, [&] {
        return isNew ? addClip(documents.current(), fields.settings(), sources[source->currentIndex()])
                     : changeClip(documents.current(), selected.clip, fields.settings());
    });
    if (dialog.exec() == QDialog::Accepted) {
        const QList<Clip>& clips = documents.skin().clips;
        const auto made = std::ranges::find_if(clips, [wanted = fields.settings()](const Clip& clip) {
            return clip.id == wanted.id && clip.variant == wanted.variant;
        });
        documents.player().selectFrame(
            {static_cast<int>(made - clips.begin()), isNew ? 0 : selected.indices.value(0)});
    }
}

void askForDuration(DocumentManager& documents, QWidget* parent) {
    const Steps steps = documents.selectedSteps();
    const auto [shortest, longest] = durationRangeOf(documents.inspection());
    FormDialog dialog(
        Tr::tr("Duration"),
        whyFixed(documents.inspection(), steps.clip, Ability::FrameDurations).value_or(QString()),
        Tr::tr("Apply"), parent);
    QSpinBox* duration =
        dialog.addNumber(Tr::tr("Duration"),
                         qRound(documents.skin().clips[steps.clip].steps[steps.indices.first()].durationMs),
                         qRound(shortest), qRound(longest), Tr::tr(" ms"));
    duration->selectAll();
    setEdit(dialog, documents, [&] { return setDuration(documents.current(), steps, duration->value()); });
    dialog.exec();
}

void askToDerive(DrawSession& session, QWidget* parent) {
    const Skin skin = session.documents.skin();
    const Steps steps = session.documents.selectedSteps();
    FormDialog dialog(Tr::tr("Derive from Another Frame"),
                      Tr::tr("The selected frames become that one, moved by whole pixels."), Tr::tr("Derive"),
                      parent);
    QComboBox* clip = dialog.addChoice(Tr::tr("Clip"), clipNamesOf(skin));
    clip->setCurrentIndex(steps.clip);
    QSpinBox* step = dialog.addNumber(Tr::tr("Frame"), 0, 0, 0);
    const QSize cell = session.frame().size();
    const QSpinBox* right = dialog.addNumber(Tr::tr("Right"), 0, -cell.width(), cell.width(), Tr::tr(" px"));
    const QSpinBox* down = dialog.addNumber(Tr::tr("Down"), 0, -cell.height(), cell.height(), Tr::tr(" px"));
    QList<int> targets{session.frameIndex()};
    for (const int index : steps.indices) {
        targets.append(skin.poolIndexOf({steps.clip, index}));
    }
    const auto derived = [&](const QList<int>& frames) {
        return deriveFrames(skin, frames, skin.poolIndexOf({clip->currentIndex(), step->value()}),
                            {right->value(), down->value()});
    };
    const auto showResult = [&] {
        step->setMaximum(skin.clips[clip->currentIndex()].stepCount() - 1);
        const Shifted result = derived(targets.first(1));
        session.warnOfLoss(result.lost);
        session.showLive(result);
    };
    QObject::connect(clip, &QComboBox::currentIndexChanged, &dialog, showResult);
    for (const QSpinBox* field : std::initializer_list<const QSpinBox*>{step, right, down}) {
        QObject::connect(field, &QSpinBox::valueChanged, &dialog, showResult);
    }
    dialog.standAside();
    showResult();
    step->setValue(steps.indices.value(0) - 1);
    setEdit(dialog, session.documents, [&] {
        return applyEdit(session.documents.current(), Tr::tr("Derive frames"), derived(targets));
    });
    if (dialog.exec() != QDialog::Accepted) {
        session.setNotice({});
    }
    session.endLive();
}

void askForDetails(DocumentManager& documents, QWidget* parent) {
    const Inspection& inspection = documents.inspection();
    const SkinIdentity before = inspection.skin.identity;
    const std::optional<QString> isSprite = detailsAbilityOf(inspection.skin) == Ability::Kind
                                                ? whyFixed(inspection, 0, Ability::Metadata)
                                                : std::nullopt;
    FormDialog dialog(Tr::tr("Skin Details"), {}, Tr::tr("Apply"), parent);
    QList<std::pair<QString SkinIdentity::*, QLineEdit*>> texts;
    for (const auto& [label, member] : {std::pair(Tr::tr("Name"), &SkinIdentity::name),
                                        {Tr::tr("Id"), &SkinIdentity::id},
                                        {Tr::tr("Description"), &SkinIdentity::description},
                                        {Tr::tr("Version"), &SkinIdentity::version},
                                        {Tr::tr("Author"), &SkinIdentity::author},
                                        {Tr::tr("Licence"), &SkinIdentity::licence}}) {
        texts.append({member, dialog.addText(label, before.*member)});
        setUnavailable(texts.last().second, isSprite);
    }
    QComboBox* badge = dialog.addChoice(
        Tr::tr("Badge"), {Tr::tr("An emblem"), Tr::tr("Blank"), Tr::tr("None"), Tr::tr("Not stated")});
    badge->setCurrentIndex(before.badge ? static_cast<int>(*before.badge) : badge->count() - 1);
    auto* rights = new QCheckBox(Tr::tr("I hold the rights to this art, or have permission"));
    rights->setChecked(before.rightsConfirmed);
    dialog.addOption({}, rights);
    setUnavailable(badge, whyFixed(inspection, 0, Ability::PackageMetadata));
    setUnavailable(rights, whyFixed(inspection, 0, Ability::PackageMetadata));
    QComboBox* kind = dialog.addChoice(Tr::tr("Kind"), listNames(spriteKindNames).split(", "));
    kind->setCurrentIndex(isSprite && inspection.skin.kind ? static_cast<int>(*inspection.skin.kind) : -1);
    setUnavailable(kind, whyFixed(inspection, 0, Ability::Kind));

    setEdit(dialog, documents, [&]() -> Status {
        SkinIdentity after = before;
        for (const auto& [member, field] : std::as_const(texts)) {
            after.*member = field->text() == before.*member ? before.*member : field->text().trimmed();
        }
        if (after.id.isEmpty() || after.name.isEmpty() ||
            (formatOf(documents.skin()).has(Capability::Actions) && after.version.isEmpty())) {
            return Error{Tr::tr("A skin needs a name and an id, and a package a version too.")};
        }
        after.badge = badge->currentIndex() < std::ssize(badgeNames)
                          ? std::optional(badgeNames.at(badge->currentIndex()).value)
                          : std::nullopt;
        after.rightsConfirmed = rights->isChecked();
        return changeMetadata(documents.current(), after, valueNamed(kind->currentText(), spriteKindNames));
    });
    dialog.exec();
}

} // namespace skinsmith
