#include "app/rig/rig_fields.h"

#include "core/base/limits.h"

namespace skinsmith::rig {

Field required(const Field& field) {
    if (!field) {
        field.refuse(Tr::tr("is missing"));
    }
    return field;
}

double readAmount(const Field& field) {
    return field.number(-limits::imageSide, limits::imageSide);
}

QPointF readVector(const Field& field) {
    if (!required(field).isList() || field.items().size() != 2) {
        field.refuse(Tr::tr("must be a list of two numbers"));
    }
    const QList<Field> both = field.items();
    return {readAmount(both[0]), readAmount(both[1])};
}

QColor readColour(const Field& field) {
    const QColor colour = QColor::fromString(field.text());
    if (!colour.isValid()) {
        field.refuse(formatText(Tr::tr("must be a colour, not “%1”"), field.text()));
    }
    return colour;
}

} // namespace skinsmith::rig
