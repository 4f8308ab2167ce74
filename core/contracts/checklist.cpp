#include "core/contracts/checklist.h"

#include <QCoreApplication>

namespace skinsmith {

QString wordsOf(const ChecklistItem& item) {
    static const QMap<QString, const char*> builtIn{
        {"same-character", QT_TRANSLATE_NOOP("Checklist", "The same character throughout")},
        {"badge", QT_TRANSLATE_NOOP("Checklist", "The badge is readable")},
        {"facing", QT_TRANSLATE_NOOP("Checklist", "Faces three-quarter front right")},
        {"run-facing", QT_TRANSLATE_NOOP("Checklist", "Faces the way that it runs")},
        {"gait", QT_TRANSLATE_NOOP("Checklist", "The feet take turns")},
        {"reads-as-state", QT_TRANSLATE_NOOP("Checklist", "It is clear which state this is")},
        {"work", QT_TRANSLATE_NOOP("Checklist", "Works, and does not run on its feet")},
        {"look-up", QT_TRANSLATE_NOOP("Checklist", "At 0° it looks up")},
        {"look-right", QT_TRANSLATE_NOOP("Checklist", "At 90° it looks to your right")},
        {"look-down", QT_TRANSLATE_NOOP("Checklist", "At 180° it looks down")},
        {"look-left", QT_TRANSLATE_NOOP("Checklist", "At 270° it looks to your left")},
        {"nothing-else", QT_TRANSLATE_NOOP("Checklist", "No text, scenery, props or guide marks")},
        {"no-effects", QT_TRANSLATE_NOOP("Checklist", "No glow, aura or translucent effect")},
        {"small", QT_TRANSLATE_NOOP("Checklist", "Readable when small")},
        {"told-apart",
         QT_TRANSLATE_NOOP("Checklist", "At true size, it looks different from the other states")},
        {"whole-pixels", QT_TRANSLATE_NOOP("Checklist", "Moves in whole pixels")},
        {"mouth-only", QT_TRANSLATE_NOOP("Checklist", "Only the mouth moves when it talks")},
        {"tiers", QT_TRANSLATE_NOOP("Checklist", "Each tier looks more tired than the last")},
        {"top-down", QT_TRANSLATE_NOOP("Checklist", "Seen from above, not isometric or side-on")},
        {"npc-front", QT_TRANSLATE_NOOP("Checklist", "An NPC faces the front")},
        {"one-scale", QT_TRANSLATE_NOOP("Checklist", "Drawn at the same scale as the other sprites")},
        {"telegraph", QT_TRANSLATE_NOOP("Checklist", "The wind-up looks dangerous")},
        {"plain-ground", QT_TRANSLATE_NOOP("Checklist", "No text, banding or shadow box")},
    };
    if (item.text.isEmpty() && builtIn.contains(item.id)) {
        return QCoreApplication::translate("Checklist", builtIn[item.id]);
    }
    return item.text;
}

} // namespace skinsmith
