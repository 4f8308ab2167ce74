#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDir>

namespace skinsmith::test {

class SkinFinderTest : public QObject {
    Q_OBJECT

private slots:
    void aFolderIsSearchedInNameOrder() {
        const Scratch scratch;
        scratch.writePet("b/deep/pet");
        scratch.write("b/deep/pet/preview.png", QByteArray("x"));
        for (const char* name : {"c.WEBP", "a.png", "notes.txt", ".git/hidden.png", "__MACOSX/a.png"}) {
            scratch.write(name, QByteArray("x"));
        }
        QVERIFY(QFile::link(scratch.path(), scratch.path("b/loop")));

        QStringList found;
        const Result<QList<SkinLocation>> skins = findSkins(scratch.path());
        for (const SkinLocation& skin : *skins) {
            found.append(QDir(scratch.path()).relativeFilePath(skin.path));
        }
        QCOMPARE(found, QStringList({"a.png", "b/deep/pet", "c.WEBP"}));
        VERIFY_CONTAINS(findOneSkin(scratch.path()).error().message, "holds 3 skins");
    }

    void findingNothingIsAnError() {
        const Scratch scratch;
        VERIFY_CONTAINS(findSkins(scratch.path()).error().message, "holds no");
        VERIFY_CONTAINS(findSkins(scratch.path("absent")).error().message, "no such file");
    }
};

SKINSMITH_TEST(SkinFinderTest)

} // namespace skinsmith::test

#include "skin_finder_test.moc"
