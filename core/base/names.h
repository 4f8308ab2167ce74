#pragma once

#include <QString>
#include <QStringList>

#include <array>
#include <optional>

namespace skinsmith {

/// How one value of an enum is spelled in files and on the command line.
template <typename Enum>
struct Named {
    Enum value;
    const char* name;
};

template <typename Enum, size_t Count>
using Names = std::array<Named<Enum>, Count>;

template <typename Enum, size_t Count>
QString nameOf(Enum value, const Names<Enum, Count>& names) {
    for (const Named<Enum>& entry : names) {
        if (entry.value == value) {
            return entry.name;
        }
    }
    return {};
}

template <typename Enum, size_t Count>
std::optional<Enum> valueNamed(const QString& name, const Names<Enum, Count>& names) {
    for (const Named<Enum>& entry : names) {
        if (name == QLatin1String(entry.name)) {
            return entry.value;
        }
    }
    return std::nullopt;
}

template <typename Enum, size_t Count>
QString listNames(const Names<Enum, Count>& names) {
    QStringList list;
    for (const Named<Enum>& entry : names) {
        list.append(entry.name);
    }
    return list.join(", ");
}

} // namespace skinsmith
