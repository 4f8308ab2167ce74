#include "core/contracts/contract_reader.h"

#include "core/contracts/contract_fields.h"
#include "core/data/yaml_parser.h"
#include "core/files/files.h"

#include <QDir>

#include <mutex>

namespace skinsmith {
namespace {

constexpr int newestContractVersion = 1;

/// Maps merge key by key; anything else replaces what the base had.
DataNode overlaid(const DataNode& base, DataNode top) {
    if (base.kind != DataNode::Kind::Map || top.kind != DataNode::Kind::Map) {
        return top;
    }
    for (DataNode& child : top.children) {
        if (const DataNode* inherited = base.member(child.key)) {
            child = overlaid(*inherited, child);
        }
    }
    for (const DataNode& inherited : base.children) {
        if (top.member(inherited.key) == nullptr) {
            top.children.append(inherited);
        }
    }
    return top;
}

/// An inherited value's line is in another file, so an error must not cite it.
void forgetLines(DataNode& node) {
    node.line = 0;
    for (DataNode& child : node.children) {
        forgetLines(child);
    }
}

QString resourceOf(BuiltInContract which) {
    return ":/contracts/" + nameOf(which, builtInContractNames) + ".yaml";
}

Result<DataNode> withBase(const ReadResult<DataNode>& own, const QString& path) {
    return readFields(path, own, [&](const Field& root) {
        root.requireVersion(newestContractVersion);
        root["id"].text();
        if (!root["extends"]) {
            return *own;
        }
        const QString resource = resourceOf(root["extends"].choice(builtInContractNames));
        DataNode base = *withBase(readYamlFile(resource), resource);
        base.children.removeIf([](const DataNode& child) { return child.key == "name"; });
        forgetLines(base);
        return overlaid(base, *own);
    });
}

Result<Contract> contractIn(const ReadResult<DataNode>& own, const QString& path) {
    const Result<DataNode> merged = withBase(own, path);
    if (!merged) {
        return merged.error();
    }
    Result<Contract> contract = readFields(path, *merged, contractFromFields);
    if (contract && !isBundled(path)) {
        contract->path = QFileInfo(path).absoluteFilePath();
    }
    return contract;
}

Contract readBuiltIn(BuiltInContract which) {
    const Result<Contract> contract = contractIn(readYamlFile(resourceOf(which)), resourceOf(which));
    if (!contract) {
        qFatal("%s", qUtf8Printable(contract.error().message));
    }
    return *contract;
}

} // namespace

const Contract& builtInContract(BuiltInContract which) {
    // Each is parsed only when it is first needed, which a short run notices.
    static std::array<std::once_flag, builtInContractNames.size()> parsed;
    static std::array<Contract, builtInContractNames.size()> contracts;
    const auto index = static_cast<size_t>(which);
    std::call_once(parsed.at(index), [&] { contracts.at(index) = readBuiltIn(which); });
    return contracts.at(index);
}

Result<Contract> loadContract(const QString& reference, const QString& folder) {
    if (const std::optional<BuiltInContract> which = valueNamed(reference, builtInContractNames)) {
        return builtInContract(*which);
    }
    const QString path = folder.isEmpty() ? reference : QDir(folder).filePath(reference);
    if (!QFileInfo(path).isFile()) {
        return Error{formatText(Tr::tr("“%1” is neither a contract file nor a built-in contract (%2)."),
                                reference, listNames(builtInContractNames))};
    }
    return contractIn(readYamlFile(path), path);
}

Result<Contract> parseContract(const QByteArray& yaml, const QString& path) {
    return contractIn(parseYaml(yaml), path);
}

} // namespace skinsmith
