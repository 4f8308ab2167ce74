#include "widgets/timeline/edit_dialogs.h"

#include "core/base/text.h"
#include "core/edit/clip_edits.h"
#include "core/edit/frame_edits.h"
#include "core/formats/skin_format.h"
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

/// Accepting the dialog makes `edit` an undo step.
void setEdit(FormDialog& dialog, DocumentManager& documents, const QString& text,
             const std::function<Result<Project>()>& edit) {
    dialog.setAttempt([=, &documents, index = documents.current().history().index()]() -> Status {
        // The skin may have been read again, and its indices would then mean something else.
        if (documents.current().history().index() != index) {
            return Error{Tr::tr("The skin was reloaded meanwhile. Cancel, and look at it again.")};
        }
        return documents.current().change(text, edit());
    });
}

class ClipFields {
public:
    ClipFields(FormDialog& dialog, const BakedProject& baked, int clip, const ClipSettings& start)
        : m_start(start) {
        const Skin& skin = baked.skin;
        m_id = dialog.addChoice(Tr::tr("Name"), missingClipNames(baked));
        m_id->setEditable(true);
        m_id->setInsertPolicy(QComboBox::NoInsert);
        m_id->setCompleter(nullptr);
        m_id->setCurrentText(start.id);
        m_variant = dialog.addText(Tr::tr("Variant"), start.variant);
        m_playback = dialog.addChoice(Tr::tr("Playback"), {Tr::tr("Loop"), Tr::tr("Once, then the fallback"),
                                                           Tr::tr("Once, and hold the last frame")});
        m_playback->setCurrentIndex(static_cast<int>(start.playback));

        m_fps = new QDoubleSpinBox;
        const auto [shortest, longest] = durationRangeOf(baked);
        m_fps->setRange(1000 / longest, 1000 / shortest);
        m_fps->setValue(skin.clips[clip].fps());
        m_firstFps = m_fps->value();
        dialog.addOption(Tr::tr("Frames a second"), m_fps);

        m_fallback = dialog.addChoice(Tr::tr("Fallback"), clipNamesOf(skin));
        m_fallback->setCurrentText(start.fallback);
        m_firstFallback = m_fallback->currentIndex();
        m_poster =
            dialog.addNumber(Tr::tr("Poster frame"), start.poster, 0, skin.clips[clip].stepCount() - 1);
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
        start = {missingClipNames(documents.baked()).value(0),
                 formatOf(documents.current().stored()).has(Capability::Actions) ? "v01" : ""};
    } else if (purpose == ClipPurpose::AddVariant) {
        start.variant = nextVariantOf(documents.skin(), start.id);
    }
    FormDialog dialog(isNew ? Tr::tr("Add a Clip") : Tr::tr("Clip Settings"), {},
                      isNew ? Tr::tr("Add") : Tr::tr("Apply"), parent);
    const ClipFields fields(dialog, documents.baked(), selected.clip, start);
    const QList<Steps> sources{selected, everyStepOf(documents.skin(), selected.clip), {selected.clip}};
    QComboBox* source = nullptr;
    if (isNew) {
        source =
            dialog.addChoice(Tr::tr("Start with"), {Tr::tr("Copies of the selected frames"),
                                                    Tr::tr("A copy of this clip"), Tr::tr("A blank frame")});
        source->setCurrentIndex(purpose == ClipPurpose::AddVariant ? 1 : 0);
    }
    setEdit(dialog, documents, isNew ? Tr::tr("Add a clip") : Tr::tr("Change the clip"), [&] {
        if (isNew) {
            return addClip(documents.baked(), fields.settings(), sources[source->currentIndex()]);
        }
        return changeClip(documents.baked(), selected.clip, fields.settings());
    });
    if (dialog.exec() == QDialog::Accepted) {
        const QList<ProjectClip>& clips = documents.project().clips;
        const auto made = std::ranges::find_if(clips, [wanted = fields.settings()](const ProjectClip& clip) {
            return clip.name == wanted.id && clip.variant == wanted.variant;
        });
        documents.player().selectFrame(
            {static_cast<int>(made - clips.begin()), isNew ? 0 : selected.indices.value(0)});
    }
}

void askForDuration(DocumentManager& documents, QWidget* parent) {
    const Steps steps = documents.selectedSteps();
    const auto [shortest, longest] = durationRangeOf(documents.baked());
    FormDialog dialog(
        Tr::tr("Duration"),
        documents.baked().clipRules().hasOneRate
            ? Tr::tr("Here all frames of a clip last equally long. To hold one longer, use Repeat as a Link.")
            : QString(),
        Tr::tr("Apply"), parent);
    QSpinBox* duration =
        dialog.addNumber(Tr::tr("Duration"),
                         qRound(documents.skin().clips[steps.clip].steps[steps.indices.first()].durationMs),
                         qRound(shortest), qRound(longest), Tr::tr(" ms"));
    duration->selectAll();
    setEdit(dialog, documents, Tr::tr("Change the timing"),
            [&] { return setDuration(documents.baked(), steps, duration->value()); });
    dialog.exec();
}

void askToDerive(DrawSession& session, QWidget* parent) {
    const BakedProject baked = session.documents.baked();
    const Skin& skin = baked.skin;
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
        return deriveFrames(baked, frames, skin.poolIndexOf({clip->currentIndex(), step->value()}),
                            {right->value(), down->value()});
    };
    const auto showResult = [&] {
        step->setMaximum(skin.clips[clip->currentIndex()].stepCount() - 1);
        const Shifted result = derived(targets.first(1));
        session.warnOfLoss(result.lost);
        session.showLive(result.project);
    };
    QObject::connect(clip, &QComboBox::currentIndexChanged, &dialog, showResult);
    for (const QSpinBox* field : std::initializer_list<const QSpinBox*>{step, right, down}) {
        QObject::connect(field, &QSpinBox::valueChanged, &dialog, showResult);
    }
    dialog.standAside();
    showResult();
    step->setValue(steps.indices.value(0) - 1);
    setEdit(dialog, session.documents, Tr::tr("Derive frames"), [&] { return derived(targets).project; });
    if (dialog.exec() != QDialog::Accepted) {
        session.setNotice({});
    }
    session.endLive();
}

void askForDetails(DocumentManager& documents, QWidget* parent) {
    const SkinIdentity before = documents.project().identity;
    FormDialog dialog(Tr::tr("Skin Details"), {}, Tr::tr("Apply"), parent);
    QList<std::pair<QString SkinIdentity::*, QLineEdit*>> texts;
    for (const auto& [label, member] : {std::pair(Tr::tr("Name"), &SkinIdentity::name),
                                        {Tr::tr("Id"), &SkinIdentity::id},
                                        {Tr::tr("Description"), &SkinIdentity::description},
                                        {Tr::tr("Version"), &SkinIdentity::version},
                                        {Tr::tr("Author"), &SkinIdentity::author},
                                        {Tr::tr("Licence"), &SkinIdentity::licence}}) {
        texts.append({member, dialog.addText(label, before.*member)});
    }
    QComboBox* badge = dialog.addChoice(
        Tr::tr("Badge"), {Tr::tr("An emblem"), Tr::tr("Blank"), Tr::tr("None"), Tr::tr("Not stated")});
    badge->setCurrentIndex(before.badge ? static_cast<int>(*before.badge) : badge->count() - 1);
    auto* rights = new QCheckBox(Tr::tr("I hold the rights to this art, or have permission"));
    rights->setChecked(before.rightsConfirmed);
    dialog.addOption({}, rights);
    QComboBox* kind = nullptr;
    if (const Project& project = documents.project(); project.isSprite) {
        kind = dialog.addChoice(Tr::tr("Kind"), listNames(spriteKindNames).split(", "));
        kind->setCurrentIndex(project.kind ? static_cast<int>(*project.kind) : -1);
    }

    setEdit(dialog, documents, Tr::tr("Change the details"), [&]() -> Result<Project> {
        Project project = documents.project();
        SkinIdentity& after = project.identity;
        for (const auto& [member, field] : std::as_const(texts)) {
            after.*member = field->text() == before.*member ? before.*member : field->text().trimmed();
        }
        if (after.id.isEmpty() || after.name.isEmpty() ||
            (formatOf(documents.current().stored()).has(Capability::Actions) && after.version.isEmpty())) {
            return Error{Tr::tr("A skin needs a name and an id, and a package a version too.")};
        }
        after.badge = badge->currentIndex() < std::ssize(badgeNames)
                          ? std::optional(badgeNames.at(badge->currentIndex()).value)
                          : std::nullopt;
        after.rightsConfirmed = rights->isChecked();
        if (kind != nullptr) {
            project.kind = valueNamed(kind->currentText(), spriteKindNames);
        }
        return project;
    });
    dialog.exec();
}

} // namespace skinsmith
