#include "core/model/fault.h"

#include <QCoreApplication>

namespace skinsmith {

const Rule rule::fileUnreadable =
    registerRule({.order = 10,
                  .id = "file.unreadable",
                  .title = QT_TRANSLATE_NOOP("Rule", "Unreadable file"),
                  .summary = QT_TRANSLATE_NOOP(
                      "Rule", "A file is missing, empty, truncated, a Git LFS pointer or not an image."),
                  .isMandatory = true});

const Rule rule::fileLimit = registerRule(
    {.order = 40,
     .id = "file.limit",
     .title = QT_TRANSLATE_NOOP("Rule", "File too large"),
     .summary = QT_TRANSLATE_NOOP("Rule", "A file is past one of the limits on size and nesting."),
     .isMandatory = true});

const Rule rule::manifestSyntax = registerRule(
    {.order = 50,
     .id = "manifest.syntax",
     .title = QT_TRANSLATE_NOOP("Rule", "Manifest cannot be read"),
     .summary = QT_TRANSLATE_NOOP("Rule", "The manifest or the sidecar is not valid JSON or YAML."),
     .isMandatory = true});

const Rule rule::manifestBom =
    registerRule({.order = 60,
                  .id = "manifest.bom",
                  .title = QT_TRANSLATE_NOOP("Rule", "Byte-order mark"),
                  .summary = QT_TRANSLATE_NOOP("Rule", "The manifest starts with a byte-order mark.")});

const Rule rule::manifestField = registerRule(
    {.order = 70,
     .id = "manifest.field",
     .title = QT_TRANSLATE_NOOP("Rule", "Bad manifest key"),
     .summary = QT_TRANSLATE_NOOP("Rule", "A key is missing, repeated, of the wrong type or out of range. "
                                          "Less severe: a key that no client reads in a version 2 pet."),
     .lesserCase = Severity::Warning});

const Rule rule::manifestPath =
    registerRule({.order = 80,
                  .id = "manifest.path",
                  .title = QT_TRANSLATE_NOOP("Rule", "Path leads outside the skin"),
                  .summary = QT_TRANSLATE_NOOP(
                      "Rule", "A path is absolute or leads out of the skin’s folder. It is never opened."),
                  .isMandatory = true});

const Rule rule::catalogEntry = registerRule(
    {.order = 320,
     .id = "catalog.entry",
     .title = QT_TRANSLATE_NOOP("Rule", "Bad catalog entry"),
     .summary = QT_TRANSLATE_NOOP(
         "Rule", "An entry’s file is missing, or its id is repeated or differs from the sheet’s.")});

const Rule rule::catalogUnlisted =
    registerRule({.order = 330,
                  .id = "catalog.unlisted",
                  .title = QT_TRANSLATE_NOOP("Rule", "Not in the catalog"),
                  .summary = QT_TRANSLATE_NOOP(
                      "Rule", "A sheet is not in the manifest. Less severe: a PNG that no sheet uses."),
                  .lesserCase = Severity::Note});

} // namespace skinsmith
