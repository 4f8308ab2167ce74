#include "widgets/repair/repair_prompts.h"

#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/repair/conform.h"
#include "core/repair/fixes.h"
#include "core/repair/full_repair.h"
#include "core/rules/named_rules.h"
#include "widgets/common/controls.h"
#include "widgets/repair/repair_dialog.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>

namespace skinsmith {

namespace {

/// A list in which the user ticks the pieces to erase.
void addSpeckChoice(RepairDialog& dialog, const BakedProject& baked, const FixRequest& request,
                    const QList<Speck>& specks) {
    auto* list = new QListWidget;
    list->setMaximumHeight(110);
    for (const Speck& speck : specks) {
        list->addItem(formatText(Tr::tr("%1: %2 px at %3, %4"), printable(baked.skin.placeOf(speck.frame)),
                                 speck.pixels.count, speck.pixels.bounds.x(), speck.pixels.bounds.y()));
        list->item(list->count() - 1)->setCheckState(speck.isSmall() ? Qt::Checked : Qt::Unchecked);
    }
    auto* tickAll = new QCheckBox(Tr::tr("Tick all"));
    dialog.addOption(Tr::tr("Erase"), list);
    dialog.addOption({}, tickAll);
    const auto preview = [=, &dialog] {
        QList<Speck> ticked;
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->checkState() == Qt::Checked) {
                ticked.append(specks[row]);
            }
        }
        tickAll->setChecked(ticked.size() == specks.size());
        FixRequest chosen = request;
        chosen.erases = [=](const Speck& speck) { return ticked.contains(speck); };
        dialog.preview([=]() -> Result<Repair> { return applyFixes(baked, chosen); });
    };
    QObject::connect(list, &QListWidget::itemChanged, &dialog, preview);
    QObject::connect(tickAll, &QCheckBox::clicked, &dialog, [=](bool isTicked) {
        const QSignalBlocker blocker(list);
        for (int row = 0; row < list->count(); ++row) {
            list->item(row)->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
        }
        preview();
    });
    QObject::connect(list, &QListWidget::currentRowChanged, &dialog, [=, &dialog](int row) {
        if (row >= 0) {
            dialog.showClip(baked.skin.clips[specks[row].frame.clip].name(), specks[row].frame.index);
        }
    });
    preview();
}

/// SmolForge's, and the skin's own if that is another. The first is the one to start with.
QList<Contract> contractsToFit(const DocumentManager& documents, bool prefersOwn) {
    QList<Contract> contracts{builtInContract(BuiltInContract::SmolForge)};
    if (const Contract& own = documents.contract(); own.reference() != contracts.first().reference()) {
        contracts.insert(prefersOwn ? 0 : 1, own);
    }
    return contracts;
}

const QComboBox* addContractChoice(RepairDialog& dialog, const QList<Contract>& contracts) {
    QStringList labels;
    std::ranges::transform(contracts, std::back_inserter(labels), &Contract::title);
    return dialog.addChoice(Tr::tr("Contract"), labels);
}

void applyIfAccepted(RepairDialog& dialog, DocumentManager& documents) {
    if (acceptRepair(dialog, documents)) {
        applyRepair(dialog, documents);
    }
}

} // namespace

bool acceptRepair(RepairDialog& dialog, DocumentManager& documents) {
    const Project before = documents.project();
    dialog.setAttempt([&]() -> Status {
        if (dialog.repair() == nullptr || documents.project() != before) {
            return Error{Tr::tr("The skin has changed meanwhile. Cancel, and look again.")};
        }
        return Done{};
    });
    documents.player().setPlaying(false);
    if (documents.player().reducedMotion()) {
        dialog.holdStill();
    }
    const bool isAccepted = dialog.exec() == QDialog::Accepted;
    dialog.setAttempt({});
    return isAccepted;
}

void applyRepair(const RepairDialog& dialog, DocumentManager& documents) {
    const BakedProject& after = dialog.repair()->after;
    documents.report(documents.current().change(dialog.windowTitle(), after.project, after.contract));
}

void askToRepair(DocumentManager& documents, QWidget* parent) {
    const QList<Contract> contracts = contractsToFit(documents, true);
    RepairDialog dialog(Tr::tr("Repair"), Tr::tr("Repair"), documents.baked(), parent);
    const QComboBox* contract = addContractChoice(dialog, contracts);
    QList<std::pair<QCheckBox*, QList<Rule>>> switches{
        {new QCheckBox(Tr::tr("Edges")), {rule::cleanFringe}},
        {new QCheckBox(Tr::tr("Run order")), {rule::motionReversed}},
        {new QCheckBox(Tr::tr("Size")), {rule::motionScalePop}},
        {new QCheckBox(Tr::tr("Foot position")), {rule::motionJitter}},
        {new QCheckBox(Tr::tr("Jump")), {rule::motionNoLift}},
        {new QCheckBox(Tr::tr("Fit")),
         {rule::geometrySafeBounds, rule::geometryCellEdge, rule::geometryBaseline, rule::geometryAnchor,
          rule::geometryHeight}},
        {new QCheckBox(Tr::tr("Unused cells")), {rule::atlasUnusedCell}}};
    auto* row = new QWidget;
    row->setLayout(makeRow({}, 12));
    dialog.addOption(Tr::tr("Mend"), row);
    const QComboBox* trade =
        dialog.addChoice(Tr::tr("If a pose does not fit"),
                         {Tr::tr("Let that pose be smaller"), Tr::tr("Shrink the whole character")});

    const auto preview = [&] {
        QList<Rule> skipped;
        for (const auto& [box, rules] : std::as_const(switches)) {
            if (!box->isChecked()) {
                skipped += rules;
            }
        }
        const BakedProject before = withContract(documents.baked(), contracts[contract->currentIndex()]);
        dialog.setBefore(before);
        const RepairOptions options{.skipped = skipped,
                                    .look = RefusedLookPoses::KeptInProject,
                                    .trade = static_cast<SizeTrade>(trade->currentIndex())};
        dialog.preview([=]() -> Result<Repair> {
            Repair repair = repairSkin(before, options);
            if (repair.done.isEmpty()) {
                return Error{
                    (QStringList{Tr::tr("There is nothing that a repair would change.")} + repair.undone)
                        .join(' ')};
            }
            return repair;
        });
    };
    for (const auto& [box, rules] : std::as_const(switches)) {
        box->setChecked(true);
        row->layout()->addWidget(box);
        QObject::connect(box, &QCheckBox::toggled, &dialog, preview);
    }
    QObject::connect(contract, &QComboBox::activated, &dialog, preview);
    QObject::connect(trade, &QComboBox::activated, &dialog, preview);
    preview();
    dialog.showClip(documents.skin().clips[documents.player().frame().clip].name());
    applyIfAccepted(dialog, documents);
}

void askToConform(DocumentManager& documents, QWidget* parent) {
    const QList<Contract> contracts = contractsToFit(documents, documents.chosenContract().has_value());

    RepairDialog dialog(Tr::tr("Conform"), Tr::tr("Conform"),
                        withContract(documents.baked(), contracts.first()), parent);
    const QComboBox* contract = addContractChoice(dialog, contracts);
    auto* enlarge = new QCheckBox(Tr::tr("Enlarge a character that is smaller than it may be"));
    dialog.addOption({}, enlarge);
    const auto preview = [&] {
        dialog.preview([baked = documents.baked(), wanted = contracts[contract->currentIndex()],
                        enlarges = enlarge->isChecked()] {
            return conform(withContract(baked, wanted), enlarges ? Enlarge::ToFit : Enlarge::No);
        });
    };
    QObject::connect(contract, &QComboBox::activated, &dialog, preview);
    QObject::connect(enlarge, &QCheckBox::toggled, &dialog, preview);
    preview();
    dialog.showClip(documents.skin().clips[documents.player().frame().clip].name());
    applyIfAccepted(dialog, documents);
}

void askToFix(DocumentManager& documents, const Findings& findings, QWidget* parent) {
    const BakedProject baked = documents.baked();
    const Finding& first = findings.first();
    FixRequest request{.rules = {first.rule}, .addsLossless = false};
    if (findings.size() < std::ranges::count(baked.findings, first.rule, &Finding::rule) || first.waiver) {
        request.isChosen = [=](const Finding& finding) {
            return std::ranges::count(findings, finding.place, &Finding::place) > 0;
        };
    }
    RepairDialog dialog(fixFor(first, baked.skin).value().title, Tr::tr("Fix"), baked, parent);
    if (first.rule == rule::cleanDetached) {
        addSpeckChoice(dialog, baked, request, specksOf(findings, baked.skin));
    } else {
        dialog.preview([=]() -> Result<Repair> { return applyFixes(baked, request); });
    }
    if (first.clip) {
        dialog.showClip(baked.skin.clips[*first.clip].name(),
                        findings.size() == 1 || first.isOnSpareCell || first.rule == rule::cleanDetached
                            ? first.frame
                            : std::nullopt);
    }
    applyIfAccepted(dialog, documents);
}

void askToFixLosslessly(DocumentManager& documents, QWidget* parent) {
    RepairDialog dialog(Tr::tr("Lossless Fixes"), Tr::tr("Fix"), documents.baked(), parent);
    dialog.preview([baked = documents.baked()]() -> Result<Repair> {
        const Repair repair = applyFixes(baked, {});
        return repair.done.isEmpty() ? Result<Repair>(Error{Tr::tr("No finding has a lossless fix.")})
                                     : repair;
    });
    applyIfAccepted(dialog, documents);
}

} // namespace skinsmith
