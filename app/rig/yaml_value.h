#pragma once

#include <QColor>
#include <QPointF>
#include <yaml-cpp/yaml.h>

#include <filesystem>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace skinsmith::rig {

/// A YAML node that knows its file, so that every complaint names a file and a line.
/// Each accessor throws std::runtime_error when the node is not what it asks for.
class YamlValue {
public:
    /// Also insists on `version: 1`.
    static YamlValue load(const std::filesystem::path& file);

    [[nodiscard]] YamlValue at(const std::string& key) const;
    [[nodiscard]] std::optional<YamlValue> find(const std::string& key) const;
    [[nodiscard]] std::vector<YamlValue> items() const;
    /// The list under `key`, or an empty one when the key is absent.
    [[nodiscard]] std::vector<YamlValue> itemsAt(const std::string& key) const;
    [[nodiscard]] std::vector<std::pair<YamlValue, YamlValue>> entries() const;

    [[nodiscard]] std::string text() const;
    [[nodiscard]] double number() const;
    [[nodiscard]] std::size_t index(std::size_t count) const;
    [[nodiscard]] bool flag() const;
    [[nodiscard]] QPointF point() const;
    [[nodiscard]] QColor colour() const;

    /// A misspelt key would otherwise change nothing, silently.
    void allowKeys(std::initializer_list<std::string_view> keys) const;
    [[noreturn]] void fail(const std::string& cause) const;

private:
    YamlValue(const YAML::Node& node, std::filesystem::path file);

    YAML::Node m_node;
    std::filesystem::path m_file;
};

} // namespace skinsmith::rig
