#include "widgets/import/import_dialog.h"

#include "core/base/background.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/carry/badge.h"
#include "core/contracts/contract_reader.h"
#include "core/formats/aseprite/aseprite.h"
#include "core/formats/skin_format.h"
#include "widgets/common/controls.h"
#include "widgets/import/cut_out_dialog.h"
#include "widgets/import/strip_cuts_view.h"
#include "widgets/skin/contract_choice.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QSpinBox>
#include <QVBoxLayout>

namespace skinsmith {

namespace {

QWidget* rowWidget(std::initializer_list<QWidget*> widgets) {
    auto* row = new QWidget;
    row->setLayout(makeRow(widgets, 10));
    return row;
}

/// A project comes first, since only it keeps the source's own pixels.
QList<const SkinFormat*> importFormats() {
    QList<const SkinFormat*> formats = allFormats(Capability::Conversion);
    std::ranges::stable_partition(formats,
                                  [](const SkinFormat* format) { return format->has(Capability::Layers); });
    return formats;
}

} // namespace

ImportDialog::ImportDialog(QString source, RawArt art, const std::optional<BakedProject>& open,
                           int selectedClip, QWidget* parent)
    : RepairDialog(tr("Import"), tr("Import"), {}, parent),
      m_source(std::move(source)),
      m_art(std::move(art)),
      m_open(open),
      m_selectedClip(selectedClip),
      m_columns(new QSpinBox),
      m_rows(new QSpinBox),
      m_enlarge(new QCheckBox(tr("Enlarge small art"))),
      m_link(new QCheckBox(tr("Import again when it is saved"))),
      m_count(makeLabel()),
      m_cuts(new StripCutsView) {
    addChoices();
    addSourceChoices();
    addFrameChoices();
    addView(m_cuts);
    connect(m_cuts, &StripCutsView::clicked, this, &ImportDialog::takeClick);
    connect(m_cuts, &StripCutsView::cutsChanged, this, [this](const QList<int>& cuts) {
        m_art.clips[m_sources->currentIndex()].cuts = cuts;
        noteWork();
        showCuts();
        updatePreview();
    });
    retarget();
}

bool ImportDialog::goesIntoOpenSkin() const {
    return m_open && m_into->currentIndex() == 0;
}

NewFromArt ImportDialog::request() const {
    const QColor named(m_key->currentText().section(' ', 0, 0));
    KeyChoice key{named.isValid() ? KeyChoice::Kind::Named : KeyChoice::Kind::Found, named.rgb(),
                  m_tolerance->value()};
    if (m_key->currentText() == m_key->itemText(1)) {
        key.kind = KeyChoice::Kind::None;
    }
    return {.art = m_art,
            .options = {key, m_enlarge->isChecked(), m_fit->isChecked(), m_mirror->isChecked(),
                        m_inBetweens->isChecked(), m_missing->isChecked()},
            .contract = m_target.contract,
            .format = m_target.skin.format,
            .linkedSource = m_link->isChecked() ? m_source : QString()};
}

void ImportDialog::addChoices() {
    m_into = new QComboBox;
    m_into->setAccessibleName(tr("Into"));
    if (m_open) {
        m_into->addItem(formatText(tr("The open skin, %1"), printable(m_open->skin.identity.name.left(40))));
    }
    for (const QString& title : titlesOf(importFormats())) {
        m_into->addItem(formatText(tr("New: %1"), title));
    }
    connect(m_into, &QComboBox::activated, this, &ImportDialog::retarget);
    m_contract = makeContractChoice(
        *this, {builtInContract(BuiltInContract::SmolForge), builtInContract(BuiltInContract::CodexPet)});
    connect(m_contract, &QComboBox::activated, this, &ImportDialog::retarget);

    m_key = new QComboBox;
    m_key->setAccessibleName(tr("Key colour"));
    m_key->setToolTip(tr("The background’s colour. It need not be exact. Type it as #rrggbb."));
    m_key->setEditable(true);
    m_key->setInsertPolicy(QComboBox::NoInsert);
    m_key->addItems({tr("Automatic"), tr("None"), "#ff00ff", "#00ff00", "#0000ff", "#ffffff"});
    m_tolerance = new QSpinBox;
    m_tolerance->setAccessibleName(tr("Tolerance"));
    m_tolerance->setToolTip(tr("Raise it if patches of the background are left"));
    m_tolerance->setPrefix(tr("Tolerance") + ' ');
    m_tolerance->setRange(0, 40);
    if (const std::optional<ImportSource>& earlier = m_art.clips.first().remembered) {
        m_into->setEnabled(false);
        m_tolerance->setValue(earlier->key.tolerance);
        m_key->setCurrentText(earlier->key.kind == KeyChoice::Kind::Named
                                  ? QColor(earlier->key.colour).name()
                                  : m_key->itemText(earlier->key.kind == KeyChoice::Kind::None ? 1 : 0));
    }
    const auto rekey = [this] {
        noteWork();
        showCuts();
        updatePreview();
    };
    connect(m_key, &QComboBox::currentTextChanged, this, rekey);
    connect(m_tolerance, &QSpinBox::valueChanged, this, rekey);
    connect(m_enlarge, &QCheckBox::toggled, this, &ImportDialog::updatePreview);
    QWidget* row =
        rowWidget({m_into, m_contract, makeLabel(tr("Key colour")), m_key, m_tolerance, m_link, nullptr});
    addOption(tr("Into"), row);
    m_link->setVisible(isAsepriteName(m_source));
}

void ImportDialog::addSourceChoices() {
    m_sources = makeNarrowComboBox(tr("Source clip"));
    m_targets = makeNarrowComboBox(tr("Becomes"));
    m_sources->setMinimumContentsLength(14);
    m_targets->setMinimumContentsLength(14);
    m_targets->setEditable(true);
    m_targets->setInsertPolicy(QComboBox::NoInsert);
    m_targets->lineEdit()->setPlaceholderText(tr("left out"));
    connect(m_sources, &QComboBox::activated, this, &ImportDialog::showSource);
    const auto takeTarget = [this] {
        const QString target = m_targets->currentText().trimmed();
        if (std::exchange(m_art.clips[m_sources->currentIndex()].target, target) != target) {
            noteWork();
            showSource();
            updatePreview();
        }
    };
    connect(m_targets, &QComboBox::activated, this, takeTarget);
    connect(m_targets->lineEdit(), &QLineEdit::editingFinished, this, takeTarget);

    QWidget* grid = rowWidget({makeLabel(tr("Grid")), m_columns, m_rows});
    for (const auto& [spin, name] : {std::pair(m_columns, tr("Columns")), std::pair(m_rows, tr("Rows"))}) {
        spin->setAccessibleName(name);
        spin->setToolTip(name);
        spin->setRange(0, 256);
        spin->setSpecialValueText(tr("auto"));
        connect(spin, &QSpinBox::valueChanged, this, &ImportDialog::readAgain);
    }
    m_correct = new QPushButton(tr("Cut-out…"));
    m_correct->setToolTip(tr("Keep or remove patches with a stroke"));
    m_correct->setAutoDefault(false);
    connect(m_correct, &QPushButton::clicked, this, &ImportDialog::correctCutOut);
    QWidget* row = rowWidget({m_sources, makeLabel(tr("becomes")), m_targets, m_correct, grid});
    qobject_cast<QHBoxLayout*>(row->layout())->insertWidget(3, m_count, 1);
    addOption(tr("Source"), row);
    grid->setVisible(QFileInfo(m_source).isFile() && m_art.clips.first().isStrip);
}

void ImportDialog::addFrameChoices() {
    m_picks = new QLineEdit;
    m_picks->setAccessibleName(tr("Poses to use"));
    m_picks->setPlaceholderText(tr("All, or such as 0 2 2 5"));
    m_picks->setToolTip(
        tr("The poses that become this clip’s frames, counted from 0. Repeat one to hold it."));
    m_picks->setValidator(
        new QRegularExpressionValidator(QRegularExpression(R"((\d{1,4}[ ,]*){0,256})"), m_picks));
    connect(m_picks, &QLineEdit::textEdited, this, [this](const QString& text) {
        QList<int>& picks = m_art.clips[m_sources->currentIndex()].picks;
        picks.clear();
        noteWork();
        for (const QString& pick : text.split(QRegularExpression("[ ,]"), Qt::SkipEmptyParts)) {
            picks.append(std::min(pick.toInt(), static_cast<int>(limits::importPoses)));
        }
        updatePreview();
    });
    m_fit = new QCheckBox(tr("Fit every clip to its row"));
    m_mirror = new QCheckBox(tr("Flip a run to make the other"));
    m_whole = new QCheckBox(tr("The sheet is one animation"));
    connect(m_fit, &QCheckBox::toggled, this, &ImportDialog::updatePreview);
    connect(m_mirror, &QCheckBox::toggled, this, &ImportDialog::updatePreview);
    connect(m_whole, &QCheckBox::toggled, this, &ImportDialog::readAgain);
    m_inBetweens = new QCheckBox(tr("In-betweens"));
    m_inBetweens->setToolTip(tr("Make new frames for a clip that has too few, and hold none"));
    m_inBetweens->setEnabled(false);
    connect(m_fit, &QCheckBox::toggled, m_inBetweens, &QWidget::setEnabled);
    connect(m_inBetweens, &QCheckBox::toggled, this, &ImportDialog::updatePreview);
    m_missing = new QCheckBox(tr("Make the missing clips"));
    m_missing->setToolTip(tr("A puppet of the first frame acts each clip that has no art"));
    connect(m_missing, &QCheckBox::toggled, this, &ImportDialog::updatePreview);
    addOption(tr("Frames"), rowWidget({m_picks, m_fit, m_inBetweens}));
    addOption(tr("Clips"), rowWidget({m_enlarge, m_missing, m_mirror, m_whole, nullptr}));
}

void ImportDialog::takeClick(QPoint point) {
    noteWork();
    RawClip& clip = m_art.clips[m_sources->currentIndex()];
    const auto clutter =
        std::ranges::find_if(std::as_const(m_clutter), [=](const Clutter& each) { return each.isAt(point); });
    if (clutter == m_clutter.cend()) {
        clip.gapClicks.append(point);
    } else if (clip.keptClutter.removeIf([&](QPoint earlier) { return clutter->isAt(earlier); }) == 0) {
        clip.keptClutter.append(point);
    }
    showCuts();
    updatePreview();
}

void ImportDialog::correctCutOut() {
    const RawClip& clip = m_art.clips[m_sources->currentIndex()];
    const QImage picture = clip.pictures.first().pixels;
    CutOutDialog dialog(picture, clearGround(picture, request().options.key).art, clip.strokes, {}, this);
    if (dialog.exec() == QDialog::Accepted) {
        m_art.clips[m_sources->currentIndex()].strokes = dialog.strokes();
        noteWork();
        showCuts();
        updatePreview();
    }
}

void ImportDialog::retarget() {
    const SkinFormat* format = importFormats().at(std::max(0, m_into->currentIndex() - (m_open ? 1 : 0)));
    // Any other format has a contract of its own.
    const bool isNewProject = !goesIntoOpenSkin() && format->has(Capability::Layers);
    m_contract->setEnabled(isNewProject);
    m_contract->setVisible(isNewProject);
    const Contract contract =
        isNewProject ? *loadContract(m_contract->currentData().toString()) : format->contract();
    m_target = goesIntoOpenSkin()
                   ? *m_open
                   : blankSkinAt(format->has(Capability::OneImage) ? "new.png" : "new", *format, contract);
    setBefore(goesIntoOpenSkin() ? m_target : BakedProject());
    for (RawClip& clip : m_art.clips) {
        if (!clip.remembered) {
            clip.target.clear();
        }
    }
    chooseTargets(m_art, m_target.contract,
                  goesIntoOpenSkin() ? m_target.skin.clips[m_selectedClip].id : QString());

    RawArt withOtherRun = m_art;
    m_mirror->setVisible(addMirroredRun(withOtherRun, m_target.contract).has_value());
    m_missing->setEnabled(m_target.fitsGeometry({}));
    m_whole->setVisible(m_art.whole && (m_whole->isChecked() || m_art.clips.size() > 1));

    QStringList names{{}};
    std::ranges::transform(m_target.skin.clips, std::back_inserter(names), &Clip::id);
    if (formatOf(m_target.skin).has(Capability::Actions)) {
        names.resize(1);
        std::ranges::transform(m_target.contract.atlas.clips, std::back_inserter(names), &ClipSpec::id);
    }
    for (const ImportTarget& target :
         importTargetsOf(m_target.contract).mid(m_target.contract.atlas.clips.size())) {
        names.append(target.spec.id);
    }
    names.removeDuplicates();
    m_targets->clear();
    m_targets->addItems(names);
    showEntries(m_sources, QStringList(m_art.clips.size()), 0);
    // The clip that comes first in the skin, and failing that any that is not left out.
    const auto orderOf = [&](const RawClip& clip) {
        return std::pair(clip.target.isEmpty(),
                         m_target.skin.findClip(clip.target).value_or(m_target.skin.clipCount()));
    };
    m_sources->setCurrentIndex(
        static_cast<int>(std::ranges::min_element(m_art.clips, {}, orderOf) - m_art.clips.begin()));
    showSource();
    updatePreview();
}

void ImportDialog::readAgain() {
    const std::optional<QSize> grid =
        m_columns->value() > 0 ? std::optional(QSize(m_columns->value(), std::max(1, m_rows->value())))
                               : std::nullopt;
    runInBackground(
        this, [path = m_source, grid] { return readRawArt(path, grid); },
        [this, wanted = std::pair(m_columns->value(), m_rows->value())](const Result<RawArt>& art) {
            if (wanted != std::pair(m_columns->value(), m_rows->value())) {
                return;
            }
            if (art && !art->clips.isEmpty()) {
                m_art = *art;
                if (m_whole->isChecked() && m_art.whole) {
                    m_art.clips = QList{*m_art.whole};
                }
                retarget();
            } else {
                preview([error = art ? Error{tr("Every cell of that grid is blank.")}
                                     : art.error()]() -> Result<Repair> { return error; });
            }
        });
}

void ImportDialog::showSource() {
    for (int index = 0; index < m_art.clips.size(); ++index) {
        const RawClip& clip = m_art.clips[index];
        m_sources->setItemText(
            index, printable(clip.target.isEmpty() ? formatText(tr("%1 (left out)"), clip.name) : clip.name));
    }
    const RawClip& clip = m_art.clips[m_sources->currentIndex()];
    m_targets->setCurrentText(clip.target);
    m_cuts->setVisible(clip.isStrip);
    m_correct->setEnabled(clip.pictures.size() == 1);
    m_cuts->setStrip({}, {}, {});
    QStringList picks;
    std::ranges::transform(clip.picks, std::back_inserter(picks), [](int pick) { return toText(pick); });
    m_picks->setText(picks.join(' '));
    showClip(clip.target);
    showCuts();
}

void ImportDialog::showCuts() {
    const RawClip& clip = m_art.clips[m_sources->currentIndex()];
    const std::optional<int> expected = expectedPoses(m_target, clip.target);
    const auto showCount = [=, this](qsizetype count) {
        m_count->setText(expected && count != *expected
                             ? formatText(tr("%1 found, but %2 needed"), count, *expected)
                             : tr("%n frame(s)", nullptr, static_cast<int>(count)));
    };
    const int latest = ++m_latestCuts;
    if (!clip.isStrip) {
        showCount(clip.pictures.size());
        return;
    }
    runInBackground(
        this,
        [=, key = request().options.key] {
            // The preview of the whole import says why this fails.
            const Result<Extracted> extracted = extractPoses(clip, key, expected);
            return extracted ? *extracted : Extracted{clip};
        },
        [=, this](const Extracted& extracted) {
            if (latest != m_latestCuts) {
                return;
            }
            showStrip(extracted);
            showCount(extracted.found.poses.size());
        });
}

void ImportDialog::showStrip(const Extracted& extracted) {
    const QImage& raw = extracted.raw.pictures.first().pixels;
    QImage strip = extracted.art.isNull() ? raw : extracted.art;
    // Most of a raw strip is empty ground above and below.
    QRect band;
    for (const LooseFrame& pose : extracted.found.poses) {
        band |= QRect(0, pose.corner.y(), strip.width(), pose.frame.size().height());
    }
    m_clutter = extracted.clutter;
    QPainter painter(&strip);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    for (const Clutter& clutter : std::as_const(m_clutter)) {
        band |= clutter.bounds;
        if (!clutter.isKept && clutter.kind != Clutter::Kind::Border) {
            painter.drawImage(clutter.bounds, raw, clutter.bounds);
        }
    }
    painter.end();
    m_cuts->setStrip(strip, band.isEmpty() ? strip.rect() : band.adjusted(0, -8, 0, 8) & strip.rect(),
                     extracted.found.rowLengths.size() > 1 ? std::nullopt
                                                           : std::optional(extracted.found.cuts),
                     m_clutter);
}

void ImportDialog::updatePreview() {
    const auto import = goesIntoOpenSkin() ? importInto : importIntoNew;
    preview([import, target = m_target, wanted = request()] {
        return import(target, wanted.art, wanted.options);
    });
}

} // namespace skinsmith
