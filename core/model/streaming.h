#pragma once

#include "core/model/finding.h"

#include <QDataStream>

namespace skinsmith {

// For caches alone: these bytes follow the structs, and mean nothing to another build.

template <typename Value>
QDataStream& operator<<(QDataStream& out, const std::optional<Value>& value) {
    out << value.has_value();
    return value ? out << *value : out;
}

template <typename Value>
QDataStream& operator>>(QDataStream& in, std::optional<Value>& value) {
    bool isSet = false;
    in >> isSet;
    value.reset();
    return isSet ? in >> value.emplace() : in;
}

QDataStream& operator<<(QDataStream& out, Rule rule);
QDataStream& operator>>(QDataStream& in, Rule& rule);
QDataStream& operator<<(QDataStream& out, const Waiver& waiver);
QDataStream& operator>>(QDataStream& in, Waiver& waiver);
QDataStream& operator<<(QDataStream& out, const Counterpart& counterpart);
QDataStream& operator>>(QDataStream& in, Counterpart& counterpart);
/// Without the query for its pixels, which needs the skin.
QDataStream& operator<<(QDataStream& out, const Finding& finding);
QDataStream& operator>>(QDataStream& in, Finding& finding);

/// `fields` is a tuple of references, which serves both ways.
template <typename Fields>
QDataStream& writeEach(QDataStream& out, const Fields& fields) {
    std::apply([&](const auto&... field) { (out << ... << field); }, fields);
    return out;
}

template <typename Fields>
QDataStream& readEach(QDataStream& in, const Fields& fields) {
    std::apply([&](auto&... field) { (in >> ... >> field); }, fields);
    return in;
}

} // namespace skinsmith
