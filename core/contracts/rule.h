#pragma once

#include "core/base/names.h"

#include <QHashFunctions>
#include <QList>

#include <compare>

namespace skinsmith {

/// Ordered by gravity.
enum class Severity { Off, Note, Warning, Error };

constexpr Names<Severity, 4> severityNames{{{Severity::Error, "error"},
                                            {Severity::Warning, "warning"},
                                            {Severity::Note, "note"},
                                            {Severity::Off, "off"}}};

struct RuleSpec {
    /// Findings are reported in this order, which runs from causes to consequences. No two are equal.
    int order = 0;
    /// Public, stable and untranslated, such as "geometry.baseline".
    const char* id = "";
    /// These two are in the translation context "Rule". The summary says when the rule fires.
    const char* title = "";
    const char* summary = "";
    /// The most that its lesser case weighs by default; Off if it has none.
    Severity lesserCase = Severity::Off;
    /// It says that part of the skin could not be read, and so is an error under every contract.
    bool isMandatory = false;
};

/// Stands for one registered rule, or by default for none.
class Rule {
public:
    Rule() = default;
    explicit Rule(const RuleSpec& spec) : m_spec(&spec) {}

    const RuleSpec& spec() const { return *m_spec; }
    bool operator==(const Rule&) const = default;
    std::strong_ordering operator<=>(const Rule& other) const { return spec().order <=> other.spec().order; }

private:
    static const RuleSpec none;
    const RuleSpec* m_spec = &none;
};

inline size_t qHash(Rule rule, size_t seed = 0) {
    return ::qHash(rule.spec().order, seed);
}

/// A number that a rule goes by, which a contract may set under `thresholds`.
struct Threshold {
    const char* key = "";
    double usual = 0;
    double highest = 0;
    bool isWhole = false;
};

/// Both are for initialising a global in the rule's own file, before any contract is read.
Rule registerRule(const RuleSpec& spec);
Threshold registerThreshold(const Threshold& threshold);
const QList<Threshold>& allThresholds();

const QList<Rule>& allRules();

QString idOf(Rule rule);
std::optional<Rule> ruleWithId(const QString& id);

QString titleOf(Rule rule);
QString summaryOf(Rule rule);

bool isMandatory(Rule rule);

/// "error", "2 errors"…, for people.
QString displayName(Severity severity);
QString countText(Severity severity, int count);

} // namespace skinsmith
