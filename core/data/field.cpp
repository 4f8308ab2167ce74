#include "core/data/field.h"

#include "core/base/limits.h"

#include <QSet>

#include <cmath>

namespace skinsmith {

Field Field::operator[](const char* name) const {
    if (*this && !isMap()) {
        mistyped(Tr::tr("a set of keys"));
    }
    const DataNode* child = m_node != nullptr ? m_node->member(name) : nullptr;
    return {child, pathTo(name), child != nullptr ? child->line : m_line};
}

QList<Field> Field::items() const {
    if (!*this) {
        return {};
    }
    if (m_node->kind != DataNode::Kind::List) {
        mistyped(Tr::tr("a list"));
    }
    QList<Field> fields;
    for (const DataNode& child : m_node->children) {
        fields.append({&child, formatText("%1[%2]", m_path, fields.size()), child.line});
    }
    return fields;
}

QList<Field> Field::members() const {
    if (!*this) {
        return {};
    }
    if (!isMap()) {
        mistyped(Tr::tr("a set of keys"));
    }
    QList<Field> fields;
    QSet<QString> seen;
    for (const DataNode& child : m_node->children) {
        fields.append({&child, pathTo(child.key), child.line});
        if (seen.contains(child.key)) {
            fields.last().refuse(Tr::tr("is repeated"));
        }
        seen.insert(child.key);
    }
    return fields;
}

QString Field::text() const {
    // YAML reads an unquoted 2049 as a number, but it keeps the spelling.
    const DataNode& node = present();
    if (node.kind != DataNode::Kind::Text && node.text.isEmpty()) {
        mistyped(Tr::tr("text"));
    }
    return node.text;
}

QStringList Field::texts() const {
    QStringList list;
    for (const Field& item : items()) {
        list.append(item.text());
    }
    return list;
}

bool Field::booleanOr(bool fallback) const {
    if (!*this) {
        return fallback;
    }
    if (m_node->kind != DataNode::Kind::Boolean) {
        mistyped(Tr::tr("true or false"));
    }
    return m_node->number != 0;
}

int Field::integer(int minimum, int maximum) const {
    const DataNode& node = present();
    if (!node.isNumber() || node.number != std::floor(node.number) || node.number < minimum ||
        node.number > maximum) {
        mistyped(formatText(Tr::tr("a whole number from %1 to %2"), minimum, maximum));
    }
    return static_cast<int>(node.number);
}

double Field::number(double minimum, double maximum) const {
    const DataNode& node = present();
    if (!node.isNumber() || node.number < minimum || node.number > maximum) {
        mistyped(formatText(Tr::tr("a number from %1 to %2"), minimum, maximum));
    }
    return node.number;
}

std::pair<int, int> Field::pair(int minimum, int maximum) const {
    if (present().kind != DataNode::Kind::List || m_node->children.size() != 2) {
        refuse(Tr::tr("must be a list of two numbers"));
    }
    const QList<Field> both = items();
    return {both[0].integer(minimum, maximum), both[1].integer(minimum, maximum)};
}

QPoint Field::point() const {
    const auto [x, y] = pair(-limits::imageSide, limits::imageSide);
    return {x, y};
}

void Field::allowOnly(const QStringList& keys) const {
    for (const Field& field : members()) {
        if (!keys.contains(field.key())) {
            field.refuse(formatText(Tr::tr("is not a known key. The keys here are %1"), keys.join(", ")));
        }
    }
}

void Field::requireVersion(int newest) const {
    const Field version = (*this)["version"];
    if (version.integer(1, 1'000'000) > newest) {
        version.refuse(
            formatText(Tr::tr("is newer than this Skinsmith, which reads up to version %1"), newest));
    }
}

void Field::refuse(const QString& problem) const {
    throw FieldError(m_path.isEmpty() ? formatText(Tr::tr("The file %1."), problem)
                                      : formatText(Tr::tr("“%1” %2."), m_path, problem),
                     m_line);
}

const DataNode& Field::present() const {
    if (m_node == nullptr) {
        refuse(Tr::tr("is missing"));
    }
    return *m_node;
}

QString Field::pathTo(const QString& name) const {
    return m_path.isEmpty() ? name : m_path + '.' + name;
}

void Field::mistyped(const QString& expectation) const {
    refuse(formatText(Tr::tr("must be %1, not %2"), expectation, present().description()));
}

QRect Field::rect() const {
    const QList<Field> numbers = items();
    if (numbers.size() != 4) {
        refuse(Tr::tr("must list x, y, width and height"));
    }
    return {numbers[0].integer(0, limits::imageSide), numbers[1].integer(0, limits::imageSide),
            numbers[2].integer(1, limits::imageSide), numbers[3].integer(1, limits::imageSide)};
}

} // namespace skinsmith
