#include "widgets/catalog/catalog_browser.h"

#include "core/base/text.h"
#include "core/formats/flatland/flatland_format.h"
#include "core/render/glyphs.h"
#include "widgets/catalog/catalog_model.h"
#include "widgets/common/controls.h"
#include "widgets/common/observable.h"
#include "widgets/common/painting.h"
#include "widgets/common/thumbnails.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace skinsmith {

namespace {

class SheetDelegate final : public QStyledItemDelegate {
public:
    SheetDelegate(const CatalogModel& model, QObject* parent) : QStyledItemDelegate(parent), m_model(model) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {120, std::max(28, option.fontMetrics.height() + 8)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const ThemeColours& colours = themeColours();
        const QRect row = option.rect.adjusted(5, 0, -5, 0);
        const QString path = m_model.pathAt(index);
        if (path.isEmpty()) {
            drawElided(*painter, row.adjusted(5, 8, 0, 0), index.data().toString(),
                       smaller(bolder(option.font)), colours.quietText);
            return;
        }
        drawRowGround(*painter, row, option);
        const QRect picture(row.x() + 4, row.y() + 1, row.height() - 2, row.height() - 2);
        const QRect mark(row.right() - 23, row.y(), 16, row.height());
        const PartSummary* summary = m_model.survey().summaryOf(path);
        if (summary != nullptr && summary->thumbnail) {
            drawThumbnail(*painter, picture, *summary->thumbnail);
        } else if (summary != nullptr) {
            drawGlyph(*painter, picture.adjusted(4, 4, -4, -4), Glyph::Catalog, colours.quietText);
        }
        if (summary != nullptr) {
            drawSeverityMark(*painter, mark, summary->worst, colours.dark);
        } else {
            drawGlyph(*painter, mark, Glyph::Clock, colours.quietText);
        }
        drawElided(*painter, row.adjusted(picture.width() + 11, 0, -26, 0), index.data().toString(),
                   option.font, colours.text);
    }

private:
    const CatalogModel& m_model;
};

class SheetList final : public QListView {
protected:
    /// Letters and digits are the window's shortcuts.
    void keyboardSearch(const QString& /*search*/) override {}

    void resizeEvent(QResizeEvent* event) override {
        QListView::resizeEvent(event);
        scrollTo(currentIndex());
    }

    /// Enter or Down in the search field goes to the first match.
    bool eventFilter(QObject* watched, QEvent* event) override {
        const auto* key =
            qobject_cast<QLineEdit*>(watched) != nullptr ? dynamic_cast<QKeyEvent*>(event) : nullptr;
        if (key == nullptr ||
            (key->key() != Qt::Key_Return && key->key() != Qt::Key_Enter && key->key() != Qt::Key_Down)) {
            return QListView::eventFilter(watched, event);
        }
        if (event->type() == QEvent::KeyPress) {
            const QModelIndex first = model()->index(0, 0);
            setCurrentIndex(first.flags().testFlag(Qt::ItemIsEnabled) ? first : model()->index(1, 0));
            setFocus();
        }
        event->accept();
        return true;
    }
};

QString surveyText(const Catalog* catalog, const CatalogSurvey& survey) {
    const auto sheets = static_cast<int>(catalog != nullptr ? catalog->entries.size() : 0);
    if (survey.isRunning()) {
        return formatText(Tr::tr("Checking %1 of %2…"), std::min(survey.doneCount(), sheets), sheets);
    }
    const QString count = Tr::tr("%n sheet(s)", nullptr, sheets);
    if (survey.failingCount() == 0) {
        return formatText(Tr::tr("%1, no errors"), count);
    }
    return formatText(Tr::tr("%1, errors in %n file(s)", nullptr, survey.failingCount()), count);
}

} // namespace

CatalogBrowser::CatalogBrowser(DocumentManager& documents, QWidget* parent) : QWidget(parent) {
    auto* model = new CatalogModel(documents, this);
    auto* list = new SheetList;
    setUpRowList(list, tr("Sheets"), new SheetDelegate(*model, list));
    list->setUniformItemSizes(true);
    list->setModel(model);

    QLineEdit* search =
        makeSearchField(tr("Search"), tr("Search the sheets"), tr("Search by id, kind or mode"));
    connect(search, &QLineEdit::textChanged, model, &CatalogModel::setFilter);

    search->installEventFilter(list);

    QLabel* status = makeLabel({}, LabelLook::Quiet);
    status->setContentsMargins(10, 3, 8, 3);
    const auto showStatus = [=, &documents] {
        status->setText(model->rowCount() == 0
                            ? tr("No sheet matches.")
                            : surveyText(catalogOf(documents.skin()).get(), model->survey()));
        list->viewport()->update();
    };
    follow(model->survey(), &CatalogSurvey::advanced, status, showStatus);
    connect(model, &CatalogModel::modelReset, status, showStatus);
    connect(&documents, &DocumentManager::rearranged, search,
            [=, &documents](DocumentManager::Change change) {
                if (change == DocumentManager::Change::Opened &&
                    !model->indexOfPath(documents.skin().entryPath).isValid()) {
                    search->clear();
                }
            });

    const auto showOpenPart = [=, &documents] {
        const QSignalBlocker blocker(list->selectionModel());
        list->setCurrentIndex(model->indexOfPath(documents.skin().entryPath));
        list->scrollTo(list->currentIndex());
        list->viewport()->update();
    };
    follow(documents, &DocumentManager::rearranged, list, showOpenPart);
    connect(model, &CatalogModel::modelReset, list, showOpenPart);
    connect(list->selectionModel(), &QItemSelectionModel::selectionChanged, &documents,
            [=, &documents](const QItemSelection& selected) {
                if (const QString path = model->pathAt(selected.indexes().value(0)); !path.isEmpty()) {
                    documents.openPart(path);
                }
            });

    QHBoxLayout* top = makeRow({search});
    top->setContentsMargins(8, 0, 8, 6);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(top);
    column->addWidget(list, 1);
    column->addWidget(status);
}

} // namespace skinsmith
