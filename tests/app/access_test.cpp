#include "core/render/onion_skin.h"
#include "tests/app/artist.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/zips.h"
#include "widgets/commands/action_registry.h"

#include <QAbstractSpinBox>
#include <QAccessible>
#include <QListWidget>
#include <QSettings>
#include <QVector3D>

namespace skinsmith::test {

class AccessTest : public QObject {
    Q_OBJECT

    static void rebind(Artist& artist, const QString& words, Qt::Key key) {
        Artist::withDialog([&] { artist.choose("Keyboard Shortcuts…"); },
                           [&](QWidget& dialog) {
                               auto* search = childNamed<QLineEdit>(dialog, "Find a command");
                               QTest::keyClicks(search, words);
                               QTest::keyClick(search, Qt::Key_Return);
                               QTest::keyClick(dialog.focusWidget(), key);
                               QCOMPARE(dialog.focusWidget(), search);
                               clickNamed(dialog, "Close");
                           });
    }

private slots:
    void init() { QSettings().clear(); }

    void everyCommandHasAnIdOfItsOwn() {
        StudioDriver studio;
        QSet<QString> ids;
        QSet<const QAction*> actions;
        QList<QAction*> waiting = studio.window.menuBar()->actions();
        while (!waiting.isEmpty()) {
            const QAction* action = waiting.takeLast();
            if (action->menu() != nullptr) {
                waiting += action->menu()->actions();
            } else if (!action->isSeparator() && !actions.contains(action)) {
                QVERIFY2(!action->objectName().isEmpty() && !ids.contains(action->objectName()),
                         qPrintable(action->text()));
                actions.insert(action);
                ids.insert(action->objectName());
            }
        }
        // Users' shortcuts are stored under these.
        const QStringList released =
            QString(bytesOf(sourcePath("tests/data/command-ids.txt"))).split('\n', Qt::SkipEmptyParts);
        QCOMPARE((ids - QSet(released.begin(), released.end())).values().join(' '), QString());
        QCOMPARE(ids.size(), released.size());
    }

    void thePaletteRunsACommandByItsWords() {
        Artist artist(samplePath());
        Artist::withDialog([&] { artist.press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier); },
                           [](QWidget& dialog) {
                               QTest::keyClicks(dialog.focusWidget(), "theme view");
                               QTest::keyClick(dialog.focusWidget(), Qt::Key_Down);
                               QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
                           });
        QTRY_COMPARE(artist.workspace.theme.value(), Theme::Light);
    }

    void aNewShortcutIsTakenFromItsOwnerAndLasts() {
        {
            Artist artist(samplePath());
            rebind(artist, "lasso", Qt::Key_E);
            rebind(artist, "tools line", Qt::Key_1);
        }
        Artist artist(samplePath());
        const auto toolAfter = [&](Qt::Key key) {
            artist.press(key);
            return artist.workspace.drawing.options.value().tool;
        };
        QCOMPARE(toolAfter(Qt::Key_E), Tool::Lasso);
        QCOMPARE(toolAfter(Qt::Key_L), Tool::Line);
        QCOMPARE(toolAfter(Qt::Key_Q), Tool::Line);
        QCOMPARE(artist.workspace.tools.findChild<QAction*>("lasso")->toolTip(), "Lasso  (E)");
        Artist::withDialog([&] { artist.choose("Keyboard Shortcuts…"); },
                           [](QWidget& dialog) {
                               clickNamed(dialog, "Reset All");
                               clickNamed(dialog, "Close");
                           });
        QCOMPARE(toolAfter(Qt::Key_E), Tool::Eraser);
    }

    void aLineIsDrawnWithNoMouse() {
        Artist artist(samplePath());
        artist.useColour("#010203");
        artist.press(Qt::Key_B);
        Artist::waitForLayout();
        artist.press(Qt::Key_F9);
        const QPoint start = artist.canvas()->hoveredPixel().value();
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Right, Qt::Key_Right, Qt::Key_Space, Qt::Key_Down,
                                  Qt::Key_Down, Qt::Key_Return}) {
            artist.press(key);
        }
        QCOMPARE(artist.steps(), 2);
        for (const QPoint offset : {QPoint(0, 0), QPoint(1, 0), QPoint(2, 0), QPoint(2, 2), QPoint(2, 1)}) {
            QCOMPARE(artist.pixels().pixel(start + offset) == 0xff010203, offset != QPoint(2, 1));
        }
    }

    void tabReachesNamedWidgetsAndShowsWhereItIs() {
        for (const QString sample : {"thunder-smith-flawed", "meadow"}) {
            Artist artist(sourcePath("resources/samples/" + sample));
            artist.press(Qt::Key_B);
            QStringList unnamed;
            for (const auto& [view, name] : viewNames) {
                artist.workspace.view.set(view);
                for (QWidget* widget : artist.window.findChildren<QWidget*>()) {
                    const bool isPart = qobject_cast<QComboBox*>(widget->parent()) != nullptr ||
                                        qobject_cast<QAbstractSpinBox*>(widget->parent()) != nullptr ||
                                        widget->window() != &artist.window ||
                                        (qobject_cast<QTabBar*>(widget) != nullptr && !widget->isVisible());
                    if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !isPart &&
                        widget->accessibleName().isEmpty() &&
                        (qobject_cast<QComboBox*>(widget) != nullptr ||
                         QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())) {
                        unnamed.append(QString("%1 in %2")
                                           .arg(widget->metaObject()->className(),
                                                widget->parent()->metaObject()->className()));
                    }
                }
            }
            unnamed.removeDuplicates();
            QVERIFY2(unnamed.isEmpty(), qPrintable(unnamed.join("; ")));
            artist.workspace.view.set(View::Frame);
            artist.canvas()->setFocus();
            artist.press(Qt::Key_Tab);
            for (int presses = 0; presses < 200 && !artist.canvas()->hasFocus(); ++presses) {
                artist.press(Qt::Key_Tab);
            }
            QCOMPARE(artist.canvas()->grab().toImage().pixelColor(0, 40), themeColours().accent);
        }
    }

    /// By the matrices of Machado, Oliveira and Fernandes (2009), for protanopia, deuteranopia and
    /// tritanopia.
    void onionTintsDifferWithoutOneKindOfCone() {
        using Eye = std::array<QVector3D, 3>;
        const auto seen = [](const Eye& eye, Ghost::Side side) {
            const QColor tint = tintOf(side);
            const QVector3D light(std::pow(tint.redF(), 2.2F), std::pow(tint.greenF(), 2.2F),
                                  std::pow(tint.blueF(), 2.2F));
            const auto level = [&](int row) {
                return std::pow(std::clamp(QVector3D::dotProduct(eye.at(row), light), 0.0F, 1.0F), 1 / 2.2F);
            };
            return QVector3D(level(0), level(1), level(2));
        };
        using enum Ghost::Side;
        for (const Eye& eye :
             {Eye{{{0.152F, 1.053F, -0.205F}, {0.115F, 0.786F, 0.099F}, {-0.004F, -0.048F, 1.052F}}},
              Eye{{{0.367F, 0.861F, -0.228F}, {0.280F, 0.673F, 0.047F}, {-0.012F, 0.043F, 0.969F}}},
              Eye{{{1.256F, -0.077F, -0.179F}, {-0.078F, 0.931F, 0.148F}, {0.005F, 0.691F, 0.304F}}}}) {
            for (const auto& [one, other] :
                 {std::pair(Before, After), std::pair(Before, Pinned), std::pair(After, Pinned)}) {
                QVERIFY(seen(eye, one).distanceToPoint(seen(eye, other)) > 0.6F);
            }
        }
    }

    void theWelcomePageOpensASampleAndARecentZip() {
        const Scratch scratch;
        const QString zip = scratch.write("a.zip", zipOf(zipItemsOf(sourcePath("resources/samples/ember"))));
        StudioDriver().open(zip);
        StudioDriver studio;
        auto* recent = childNamed<QListWidget>(studio.window, "Recent");
        QTest::mouseClick(recent->viewport(), Qt::LeftButton, {},
                          recent->visualItemRect(recent->item(0)).center());
        studio.waitUntilOpen();
        QCOMPARE(studio.documents.path(), zip);
        studio.press(Qt::Key_W, Qt::ControlModifier);
        QCoreApplication::processEvents();
        clickNamed(studio.window, "A flawed skin");
        studio.waitUntilOpen();
        QCOMPARE(studio.documents.path(), ":/samples/thunder-smith-flawed");
    }
};

SKINSMITH_TEST(AccessTest)

} // namespace skinsmith::test

#include "access_test.moc"
