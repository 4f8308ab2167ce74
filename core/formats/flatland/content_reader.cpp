#include "core/formats/flatland/content_reader.h"

#include "core/base/background.h"
#include "core/base/limits.h"
#include "core/data/yaml_parser.h"
#include "core/files/files.h"
#include "core/formats/flatland/catalog_finder.h"
#include "core/formats/manifest_checker.h"

#include <QDir>
#include <QDirIterator>

namespace skinsmith {

namespace {

using Behaviours = QHash<QString, QStringList>;

struct ContentFile : GameContent {
    Behaviours byId;
    Behaviours byStem;
};

QString scalarAt(const DataNode& map, const char* key) {
    const DataNode* node = map.member(key);
    return node != nullptr ? node->text : QString();
}

QStringList stateNamesIn(const DataNode& states) {
    QStringList names;
    for (const DataNode& state : states.children) {
        if (states.kind == DataNode::Kind::Map) {
            names.append(state.key);
        } else if (state.kind != DataNode::Kind::Map) {
            names.append(state.text);
        } else if (const QString id = scalarAt(state, state.member("id") != nullptr ? "id" : "name");
                   !id.isEmpty()) {
            names.append(id);
        } else if (state.children.size() == 1) {
            names.append(state.children.first().key);
        }
    }
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

/// With the keys that `<<` brings in, which its own override.
DataNode merged(DataNode map) {
    const DataNode* merge = map.member("<<");
    if (merge == nullptr) {
        return map;
    }
    const QList<DataNode> bases = merge->kind == DataNode::Kind::List ? merge->children : QList{*merge};
    map.children.removeIf([](const DataNode& child) { return child.key == "<<"; });
    QSet<QString> keys;
    for (const DataNode& child : std::as_const(map.children)) {
        keys.insert(child.key);
    }
    for (const DataNode& base : bases) {
        if (base.kind == DataNode::Kind::Map) {
            for (const DataNode& child : merged(base).children) {
                if (!keys.contains(child.key)) {
                    keys.insert(child.key);
                    map.children.append(child);
                }
            }
        }
    }
    return map;
}

class ContentWalk {
public:
    explicit ContentWalk(const QString& file) : m_file(file), m_check(file, m_found.faults) {}

    ContentFile run(const DataNode& root) {
        visit(root, QFileInfo(m_file).completeBaseName());
        return m_found;
    }

private:
    /// `outerName` is the nearest id or key above.
    void visit(const DataNode& written, const QString& outerName) {
        const DataNode node = merged(written);
        QString name = node.key.isEmpty() ? outerName : node.key;
        if (node.kind == DataNode::Kind::Map) {
            if (!scalarAt(node, "id").isEmpty()) {
                name = scalarAt(node, "id");
            }
            noteUse(node, name);
            noteBehaviour(node, name);
        }
        for (const DataNode& child : node.children) {
            visit(child, name);
        }
    }

    void noteBehaviour(const DataNode& map, const QString& name) {
        if (const DataNode* states = map.member("states")) {
            m_found.byId.insert(name, stateNamesIn(*states));
            if (m_found.byStem.isEmpty()) {
                m_found.byStem.insert(QFileInfo(m_file).completeBaseName(), stateNamesIn(*states));
            }
        }
    }

    void noteUse(const DataNode& map, const QString& name) {
        const DataNode* first = nullptr;
        for (const char* key : {"sprite_modes", "paperdoll_ref", "tile_id"}) {
            if (map.member(key) != nullptr) {
                first = map.member(key);
            }
        }
        if (first == nullptr) {
            return;
        }
        m_check.refuseRepeats(map, {"tile_id", "paperdoll_ref", "sprite_modes"});
        const DataNode* behaviour = map.member("behavior_ref");
        SpriteUse use{.file = m_file,
                      .line = first->line,
                      .name = name,
                      .tileId = m_check.name(map, "tile_id"),
                      .paperdollRef = m_check.name(map, "paperdoll_ref"),
                      .behaviourRef = scalarAt(map, "behavior_ref"),
                      .behaviourLine = behaviour != nullptr ? behaviour->line : 0};
        if (const DataNode* modes = m_check.member(map, "sprite_modes", DataNode::Kind::Map)) {
            use.mappings = readMappings(merged(*modes));
        }
        m_found.uses.append(use);
    }

    QList<StateMapping> readMappings(const DataNode& modes) {
        QList<StateMapping> mappings;
        QSet<QString> states;
        for (const DataNode& entry : modes.children) {
            if (states.contains(entry.key)) {
                m_check.repeated(entry, "sprite_modes.");
            }
            states.insert(entry.key);
            mappings.append({entry.key, entry.text, entry.line});
        }
        return mappings;
    }

    QString m_file;
    ContentFile m_found;
    ManifestChecker m_check;
};

/// Nothing when there are so many entries that this is no content folder.
std::optional<QStringList> contentFilesIn(const QString& path, const QString& catalogRoot) {
    constexpr int mostEntries = 200'000;
    if (!QFileInfo(path).isDir()) {
        return QStringList{path};
    }
    QStringList files;
    int entries = 0;
    const bool liesInCatalog = (path + '/').startsWith(catalogRoot + '/');
    for (QDirIterator walk(path, QDir::AllEntries | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
         walk.hasNext();) {
        const QString file = walk.next();
        if (++entries > mostEntries) {
            return std::nullopt;
        }
        if (isYamlName(file) && walk.fileInfo().size() > 0 &&
            (liesInCatalog || !file.startsWith(catalogRoot + '/'))) {
            files.append(file);
        }
    }
    files.sort();
    return files;
}

} // namespace

GameContent readContent(const QString& path, const QString& catalogRoot) {
    const QDir root(catalogRoot);
    const std::optional<QStringList> files = contentFilesIn(path, catalogRoot);
    if (!files) {
        return {
            .faults = {
                {.rule = rule::fileLimit,
                 .detail = Tr::tr(
                     "The folder holds too many files to search. Name the one with the item and NPC YAML."),
                 .file = root.relativeFilePath(path)}}};
    }
    ContentFile all;
    const auto read = [&](const QString& file) {
        const QString name = QDir(catalogRoot).relativeFilePath(file);
        const ReadResult<QByteArray> bytes = readFile(file, limits::manifestBytes);
        const ReadResult<DataNode> tree = bytes ? parseYamlDocuments(*bytes) : bytes.error();
        return tree ? ContentWalk(name).run(*tree) : ContentFile{{.faults = {faultOf(tree.error(), name)}}};
    };
    mapInOrder(*files, read, [&](const ContentFile& file) {
        all.uses += file.uses;
        all.faults += file.faults;
        all.byId.insert(file.byId);
        all.byStem.insert(file.byStem);
        return true;
    });
    for (SpriteUse& use : all.uses) {
        const QString stem = isYamlName(use.behaviourRef) ? QFileInfo(use.behaviourRef).completeBaseName()
                                                          : use.behaviourRef.section('/', -1);
        if (all.byId.contains(use.behaviourRef)) {
            use.behaviourStates = all.byId.value(use.behaviourRef);
        } else if (all.byStem.contains(stem)) {
            use.behaviourStates = all.byStem.value(stem);
        }
    }
    return {all.uses, all.faults};
}

} // namespace skinsmith
