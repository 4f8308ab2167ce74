#include "yaml_value.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace skinsmith::rig {
namespace {

YAML::Node parseFile(const std::filesystem::path& file) {
    try {
        return YAML::LoadFile(file.string());
    } catch (const YAML::BadFile&) {
        throw std::runtime_error(file.string() + ": cannot be opened");
    } catch (const YAML::Exception& error) {
        throw std::runtime_error(file.string() + ":" + std::to_string(error.mark.line + 1) + ": " +
                                 error.msg);
    }
}

} // namespace

YamlValue::YamlValue(const YAML::Node& node, std::filesystem::path file)
    : m_node(node), m_file(std::move(file)) {}

YamlValue YamlValue::load(const std::filesystem::path& file) {
    YamlValue document(parseFile(file), file);
    if (const YamlValue version = document.at("version"); version.text() != "1") {
        version.fail("version " + version.text() + " is not supported; expected 1");
    }
    return document;
}

YamlValue YamlValue::at(const std::string& key) const {
    if (const auto value = find(key)) {
        return *value;
    }
    fail("missing key '" + key + "'");
}

std::optional<YamlValue> YamlValue::find(const std::string& key) const {
    if (!m_node.IsMap()) {
        fail("expected a mapping");
    }
    if (const YAML::Node child = m_node[key]) {
        return YamlValue(child, m_file);
    }
    return std::nullopt;
}

std::vector<YamlValue> YamlValue::items() const {
    if (!m_node.IsSequence()) {
        fail("expected a list");
    }
    std::vector<YamlValue> result;
    for (const auto& item : m_node) {
        result.push_back(YamlValue(item, m_file));
    }
    return result;
}

std::vector<YamlValue> YamlValue::itemsAt(const std::string& key) const {
    const auto list = find(key);
    return list ? list->items() : std::vector<YamlValue>{};
}

std::vector<std::pair<YamlValue, YamlValue>> YamlValue::entries() const {
    if (!m_node.IsMap()) {
        fail("expected a mapping");
    }
    std::vector<std::pair<YamlValue, YamlValue>> result;
    for (const auto& entry : m_node) {
        result.emplace_back(YamlValue(entry.first, m_file), YamlValue(entry.second, m_file));
    }
    return result;
}

std::string YamlValue::text() const {
    if (!m_node.IsScalar()) {
        fail("expected a single value");
    }
    return m_node.Scalar();
}

double YamlValue::number() const {
    double value = 0;
    if (!YAML::convert<double>::decode(m_node, value) || !std::isfinite(value)) {
        fail("expected a number");
    }
    return value;
}

std::size_t YamlValue::index(std::size_t count) const {
    std::size_t value = 0;
    if (!YAML::convert<std::size_t>::decode(m_node, value) || value >= count) {
        fail("expected a whole number from 0 to " + std::to_string(count - 1));
    }
    return value;
}

bool YamlValue::flag() const {
    bool value = false;
    if (!YAML::convert<bool>::decode(m_node, value)) {
        fail("expected true or false");
    }
    return value;
}

QPointF YamlValue::point() const {
    const auto pair = items();
    if (pair.size() != 2) {
        fail("expected two numbers");
    }
    return {pair[0].number(), pair[1].number()};
}

QColor YamlValue::colour() const {
    const QColor value(QString::fromStdString(text()));
    if (!value.isValid()) {
        fail("'" + text() + "' is not a colour");
    }
    return value;
}

void YamlValue::allowKeys(std::initializer_list<std::string_view> keys) const {
    for (const auto& [key, value] : entries()) {
        if (std::ranges::find(keys, key.text()) == keys.end()) {
            key.fail("unknown key '" + key.text() + "'");
        }
    }
}

void YamlValue::fail(const std::string& cause) const {
    const int line = std::max(m_node.Mark().line, 0) + 1;
    throw std::runtime_error(m_file.string() + ":" + std::to_string(line) + ": " + cause);
}

} // namespace skinsmith::rig
