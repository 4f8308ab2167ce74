#include "widgets/puppet/rig_session.h"

#include "core/base/text.h"
#include "core/import/source_reader.h"
#include "widgets/puppet/bone_looks.h"

#include <QCursor>
#include <QGuiApplication>
#include <QScopeGuard>

namespace skinsmith {

RigSession::RigSession(PoseSession& shared) : posing(shared), documents(shared.documents) {
    connect(&documents, &DocumentManager::changed, this, [this](DocumentManager::Change change) {
        if (change == DocumentManager::Change::Opened) {
            adding.set({});
        }
        if (change != DocumentManager::Change::Checked) {
            m_editor.reset();
            emit changed();
        }
    });
    for (const ChangeNotifier* source :
         std::initializer_list<const ChangeNotifier*>{&tool, &adding, &posing.bone}) {
        connect(source, &ChangeNotifier::changed, this, &RigSession::changed);
    }
}

const RigEditor* RigSession::editor() const {
    if (!m_editor && documents.project().puppet) {
        m_editor.emplace(puppetToRig(documents.project()));
    }
    return m_editor ? &*m_editor : nullptr;
}

int RigSession::chosen() const {
    return std::max(1, editor()->puppet().indexOf(posing.bone.value()));
}

std::optional<BoneRole> RigSession::wanted() const {
    if (adding.value() || tool.value() != RigTool::Joints) {
        return adding.value();
    }
    return doubtAbout(editor()->puppet());
}

void RigSession::change(const QString& text, const Puppet& changed) {
    const Puppet before = editor()->puppet();
    if (changed == before) {
        return;
    }
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    const auto restore = qScopeGuard(&QGuiApplication::restoreOverrideCursor);
    const bool wasPlaying = documents.player().isPlaying();
    documents.edit(text, [&](Project& project) { rerig(project, documents.contract(), changed); });
    documents.player().setPlaying(wasPlaying);
    for (const Bone& bone : changed.bones) {
        if (before.indexOf(bone.name) < 0) {
            posing.bone.set(bone.name);
        }
    }
}

void RigSession::addPartAt(QPointF point) {
    if (const std::optional<BoneRole> role = wanted()) {
        adding.set({});
        change(formatText(tr("Add a part: %1"), titleOf(*role)), editor()->withPartAt(*role, point));
    }
}

void RigSession::decline() {
    Puppet puppet = editor()->puppet();
    if (const std::optional<BoneRole> role = doubtAbout(puppet)) {
        puppet.lacks.append(*role);
        documents.edit(tr("Answer a question"),
                       [&](Project& project) { project.puppet->lacks = puppet.lacks; });
    }
}

void RigSession::removeChosen() {
    if (chosen() > 1) {
        change(tr("Remove a part"), editor()->withoutPart(chosen()));
    }
}

void RigSession::giveDrawing(int clip, const QString& path) {
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    const auto restore = qScopeGuard(&QGuiApplication::restoreOverrideCursor);
    const Result<QImage> picture = readDrawing(path);
    if (!picture) {
        documents.report(picture.error());
        return;
    }
    const Result<QList<CutOut>> poses = cutOutPoses(*picture);
    Result<OwnDrawings> drawings = poses ? Result<OwnDrawings>(OwnDrawings{{clip, *poses}}) : poses.error();
    if (poses && poses->size() > 2) {
        drawings = ownDrawingsOfSheet(documents.project(), documents.contract(), *poses);
    }
    const Result<Repair> given =
        drawings ? withOwnDrawings({documents.baked()}, *drawings) : errorIn(path, drawings.error().message);
    documents.change(tr("Give a clip its own drawing"),
                     given ? Result<Project>(given->after.project) : given.error());
}

} // namespace skinsmith
