#include "core/data/data_node.h"

#include "core/base/text.h"

#include <algorithm>

namespace skinsmith {

const DataNode* DataNode::member(const QString& name) const {
    if (kind != Kind::Map) {
        return nullptr;
    }
    const auto found = std::find_if(children.crbegin(), children.crend(),
                                    [&](const DataNode& child) { return child.key == name; });
    return found == children.crend() ? nullptr : &*found;
}

void DataNode::set(const QString& name, DataNode value) {
    value.key = name;
    if (DataNode* existing = writableMember(name)) {
        *existing = std::move(value);
    } else {
        children.append(std::move(value));
    }
}

void DataNode::append(const QString& name, DataNode item) {
    const DataNode* earlier = member(name);
    DataNode list = earlier != nullptr ? *earlier : DataNode{.kind = Kind::List};
    list.children.append(std::move(item));
    set(name, list);
}

QString DataNode::description() const {
    constexpr int longestQuote = 40;
    QString quote = text.size() > longestQuote ? text.left(longestQuote) + "…" : text;
    switch (kind) {
    case Kind::Null: return "null";
    case Kind::Boolean: return number != 0 ? "true" : "false";
    case Kind::Integer: return QString::number(number, 'f', 0);
    case Kind::Real: return quote;
    case Kind::Text: return formatText(Tr::tr("the text “%1”"), quote);
    case Kind::List: return Tr::tr("a list");
    case Kind::Map: return Tr::tr("a set of keys");
    }
    return {};
}

DataNode* DataNode::writableMember(const QString& name) {
    const auto found = std::find_if(children.rbegin(), children.rend(),
                                    [&](const DataNode& child) { return child.key == name; });
    return found == children.rend() ? nullptr : &*found;
}

bool DataNode::hasValueOf(const DataNode& other) const {
    if (isNumber() && other.isNumber()) {
        return number == other.number;
    }
    const auto isSameChild = [this](const DataNode& own, const DataNode& theirs) {
        return (kind != Kind::Map || own.key == theirs.key) && own.hasValueOf(theirs);
    };
    return kind == other.kind && number == other.number && (kind != Kind::Text || text == other.text) &&
           std::ranges::equal(children, other.children, isSameChild);
}

} // namespace skinsmith
