<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>skinsmith::Canvas</name>
    <message numerus="yes">
        <source>%Ln pixel(s) with hidden RGB</source>
        <translation>
            <numerusform>%Ln pixel with hidden RGB</numerusform>
            <numerusform>%Ln pixels with hidden RGB</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>skinsmith::DrawSession</name>
    <message numerus="yes">
        <source>%Ln pixel(s) would be lost outside the cell. Move back, or undo.</source>
        <translation>
            <numerusform>%Ln pixel would be lost outside the cell. Move back, or undo.</numerusform>
            <numerusform>%Ln pixels would be lost outside the cell. Move back, or undo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n frame(s) changed</source>
        <translation>
            <numerusform>%1: %n frame changed</numerusform>
            <numerusform>%1: %n frames changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n frame(s))</source>
        <translation>
            <numerusform>%1 (%n frame)</numerusform>
            <numerusform>%1 (%n frames)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>skinsmith::FrameActions</name>
    <message numerus="yes">
        <source>There was no room for the last %n copied frame(s).</source>
        <translation>
            <numerusform>There was no room for the last %n copied frame.</numerusform>
            <numerusform>There was no room for the last %n copied frames.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>skinsmith::ImportDialog</name>
    <message numerus="yes">
        <source>%n frame(s)</source>
        <translation>
            <numerusform>%n frame</numerusform>
            <numerusform>%n frames</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>skinsmith::ProjectCommands</name>
    <message numerus="yes">
        <source>The other program’s changes were taken, except for %n pixel(s) that were also painted here or in another frame. Which should those show?</source>
        <translation>
            <numerusform>The other program’s changes were taken, except for %n pixel that was also painted here or in another frame. Which should it show?</numerusform>
            <numerusform>The other program’s changes were taken, except for %n pixels that were also painted here or in another frame. Which should those show?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>skinsmith::Tr</name>
    <message numerus="yes">
        <source>%n frame(s), %1 s</source>
        <translation>
            <numerusform>%n frame, %1 s</numerusform>
            <numerusform>%n frames, %1 s</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s)</source>
        <translation>
            <numerusform>%n finding</numerusform>
            <numerusform>%n findings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clip(s)</source>
        <translation>
            <numerusform>%n clip</numerusform>
            <numerusform>%n clips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) in %1</source>
        <translation>
            <numerusform>%n frame in %1</numerusform>
            <numerusform>%n frames in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln pixel(s)</source>
        <translation>
            <numerusform>%1, %Ln pixel</numerusform>
            <numerusform>%1, %Ln pixels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n note</numerusform>
            <numerusform>%n notes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %n pixel(s) can be seen, and a pose has at least %1. Draw a whole pose here.</source>
        <translation>
            <numerusform>Only %n pixel can be seen, and a pose has at least %1. Draw a whole pose here.</numerusform>
            <numerusform>Only %n pixels can be seen, and a pose has at least %1. Draw a whole pose here.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is colour under %Ln transparent pixel(s), which bleeds out when the art is scaled. Set it to zero and export losslessly (for WebP, with “exact”).</source>
        <translation>
            <numerusform>There is colour under %Ln transparent pixel, which bleeds out when the art is scaled. Set it to zero and export losslessly (for WebP, with “exact”).</numerusform>
            <numerusform>There is colour under %Ln transparent pixels, which bleeds out when the art is scaled. Set it to zero and export losslessly (for WebP, with “exact”).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It holds %Ln visible pixel(s), but is never played. Clear the cell.</source>
        <translation>
            <numerusform>It holds %Ln visible pixel, but is never played. Clear the cell.</numerusform>
            <numerusform>It holds %Ln visible pixels, but is never played. Clear the cell.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pixel(s) lie on the cell’s edge, so the pose is probably cut off. Move it inward and restore what was lost.</source>
        <translation>
            <numerusform>%Ln pixel lies on the cell’s edge, so the pose is probably cut off. Move it inward and restore what was lost.</numerusform>
            <numerusform>%Ln pixels lie on the cell’s edge, so the pose is probably cut off. Move it inward and restore what was lost.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pixel(s) lie %1. %2</source>
        <translation>
            <numerusform>%Ln pixel lies %1. %2</numerusform>
            <numerusform>%Ln pixels lie %1. %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n picture(s) to %1.</source>
        <translation>
            <numerusform>Wrote %n picture to %1.</numerusform>
            <numerusform>Wrote %n pictures to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) in %1</source>
        <translation>
            <numerusform>%n cell in %1</numerusform>
            <numerusform>%n cells in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Built %n file(s) in %1.</source>
        <translation>
            <numerusform>Built %n file in %1.</numerusform>
            <numerusform>Built %n files in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n frame(s) for which a package has no action</source>
        <translation>
            <numerusform>%1, %n frame for which a package has no action</numerusform>
            <numerusform>%1, %n frames for which a package has no action</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” is too large to animate: %n frame(s) of %2.</source>
        <translation>
            <numerusform>“%1” is too large to animate: %n frame of %2.</numerusform>
            <numerusform>“%1” is too large to animate: %n frames of %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n preview(s) to %1.</source>
        <translation>
            <numerusform>Wrote %n preview to %1.</numerusform>
            <numerusform>Wrote %n previews to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The strip is %1, but “durationsMs” lists %n frame(s), which makes %2×%3. Resize the canvas or correct the list.</source>
        <translation>
            <numerusform>The strip is %1, but “durationsMs” lists %n frame, which makes %2×%3. Resize the canvas or correct the list.</numerusform>
            <numerusform>The strip is %1, but “durationsMs” lists %n frames, which makes %2×%3. Resize the canvas or correct the list.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It changes %Ln pixel(s) outside the marked mouth. Start again from idle’s first frame.</source>
        <translation>
            <numerusform>It changes %Ln pixel outside the marked mouth. Start again from idle’s first frame.</numerusform>
            <numerusform>It changes %Ln pixels outside the marked mouth. Start again from idle’s first frame.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It changes %Ln pixel(s) across %1, which is more than a mouth. Start again from idle’s first frame, or check the indices.</source>
        <translation>
            <numerusform>It changes %Ln pixel across %1, which is more than a mouth. Start again from idle’s first frame, or check the indices.</numerusform>
            <numerusform>It changes %Ln pixels across %1, which is more than a mouth. Start again from idle’s first frame, or check the indices.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %Ln translucent pixel(s), and a terminal shows each fully or not at all. Make the edges hard.</source>
        <translation>
            <numerusform>It has %Ln translucent pixel, and a terminal shows each fully or not at all. Make the edges hard.</numerusform>
            <numerusform>It has %Ln translucent pixels, and a terminal shows each fully or not at all. Make the edges hard.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n row(s) of %1 px. Name a mode for each, or one for all.</source>
        <translation>
            <numerusform>It has %n row of %1 px. Name a mode for each, or one for all.</numerusform>
            <numerusform>It has %n rows of %1 px. Name a mode for each, or one for all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n sheet(s)</source>
        <translation>
            <numerusform>%1 in %n sheet</numerusform>
            <numerusform>%1 in %n sheets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pixel(s) of %1 lie behind the subject, and the game draws them. Make them transparent.</source>
        <translation>
            <numerusform>%Ln pixel of %1 lies behind the subject, and the game draws it. Make it transparent.</numerusform>
            <numerusform>%Ln pixels of %1 lie behind the subject, and the game draws them. Make them transparent.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pixel(s) lie on the cell’s top or side. Leave a margin, since map cells can be stretched.</source>
        <translation>
            <numerusform>%Ln pixel lies on the cell’s top or side. Leave a margin, since map cells can be stretched.</numerusform>
            <numerusform>%Ln pixels lie on the cell’s top or side. Leave a margin, since map cells can be stretched.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s)</source>
        <translation>
            <numerusform>%n sheet</numerusform>
            <numerusform>%n sheets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n cell(s) of %2, starting with %3</source>
        <translation>
            <numerusform>%1: %n cell of %2, starting with %3</numerusform>
            <numerusform>%1: %n cells of %2, starting with %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Checked %n use(s) of sheets in %1.</source>
        <translation>
            <numerusform>Checked %n use of sheets in %1.</numerusform>
            <numerusform>Checked %n uses of sheets in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, errors in %n file(s)</source>
        <translation>
            <numerusform>%1, errors in %n file</numerusform>
            <numerusform>%1, errors in %n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pixel(s) changed</source>
        <translation>
            <numerusform>%Ln pixel changed</numerusform>
            <numerusform>%Ln pixels changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the hidden RGB of %Ln pixel(s) changed</source>
        <translation>
            <numerusform>the hidden RGB of %Ln pixel changed</numerusform>
            <numerusform>the hidden RGB of %Ln pixels changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) changed</source>
        <translation>
            <numerusform>%n frame changed</numerusform>
            <numerusform>%n frames changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) added</source>
        <translation>
            <numerusform>%n frame added</numerusform>
            <numerusform>%n frames added</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) removed</source>
        <translation>
            <numerusform>%n frame removed</numerusform>
            <numerusform>%n frames removed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n timing(s) changed</source>
        <translation>
            <numerusform>%n timing changed</numerusform>
            <numerusform>%n timings changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s) changed</source>
        <translation>
            <numerusform>%n setting changed</numerusform>
            <numerusform>%n settings changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) of %1 px in all float apart from the body. Erase or join them.</source>
        <translation>
            <numerusform>%n piece of %1 px floats apart from the body. Erase or join it.</numerusform>
            <numerusform>%n pieces of %1 px in all float apart from the body. Erase or join them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: exactly %n frame(s)</source>
        <translation>
            <numerusform>%1: exactly %n frame</numerusform>
            <numerusform>%1: exactly %n frames</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: stood %n floating frame(s) on the baseline.</source>
        <translation>
            <numerusform>%1: stood %n floating frame on the baseline.</numerusform>
            <numerusform>%1: stood %n floating frames on the baseline.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: kept %n larger piece(s), which may belong to the character.</source>
        <translation>
            <numerusform>%1: kept %n larger piece, which may belong to the character.</numerusform>
            <numerusform>%1: kept %n larger pieces, which may belong to the character.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n frame(s), and its row in an atlas holds %1. Fit it to the row, or export only packages.</source>
        <translation>
            <numerusform>It has %n frame, and its row in an atlas holds %1. Fit it to the row, or export only packages.</numerusform>
            <numerusform>It has %n frames, and its row in an atlas holds %1. Fit it to the row, or export only packages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n frame(s), and a package’s strip holds at most %1. Shorten it.</source>
        <translation>
            <numerusform>It has %n frame, and a package’s strip holds at most %1. Shorten it.</numerusform>
            <numerusform>It has %n frames, and a package’s strip holds at most %1. Shorten it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Animated it with the %1 plan and %n joint(s).</source>
        <translation>
            <numerusform>Animated it with the %1 plan and %n joint.</numerusform>
            <numerusform>Animated it with the %1 plan and %n joints.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %n frame(s).</source>
        <translation>
            <numerusform>Moved %n frame.</numerusform>
            <numerusform>Moved %n frames.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Placed %n frame(s) at %1%.</source>
        <translation>
            <numerusform>Placed %n frame at %1%.</numerusform>
            <numerusform>Placed %n frames at %1%.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Evened out the size: placed %n frame(s) at %1% to %2%.</source>
        <translation>
            <numerusform>Evened out the size: placed %n frame at %1% to %2%.</numerusform>
            <numerusform>Evened out the size: placed %n frames at %1% to %2%.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n finding(s) could not be mended by scaling and moving.</source>
        <translation>
            <numerusform>%1: %n finding could not be mended by scaling and moving.</numerusform>
            <numerusform>%1: %n findings could not be mended by scaling and moving.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The sheet lacks %n frame(s) of the tag “%1”.</source>
        <translation>
            <numerusform>The sheet lacks %n frame of the tag “%1”.</numerusform>
            <numerusform>The sheet lacks %n frames of the tag “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n label(s)</source>
        <translation>
            <numerusform>%n label</numerusform>
            <numerusform>%n labels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n line</numerusform>
            <numerusform>%n lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n border(s)</source>
        <translation>
            <numerusform>%n border</numerusform>
            <numerusform>%n borders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stray mark(s)</source>
        <translation>
            <numerusform>%n stray mark</numerusform>
            <numerusform>%n stray marks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n frame(s) (%1)</source>
        <translation>
            <numerusform>Imported %n frame (%1)</numerusform>
            <numerusform>Imported %n frames (%1)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: found %n pose(s), and its row takes %2.</source>
        <translation>
            <numerusform>%1: found %n pose, and its row takes %2.</numerusform>
            <numerusform>%1: found %n poses, and its row takes %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept its %n layer(s).</source>
        <translation>
            <numerusform>Kept its %n layer.</numerusform>
            <numerusform>Kept its %n layers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n different picture(s) of %1 are too many for a GIF or a WebP. Write a video instead.</source>
        <translation>
            <numerusform>%n picture of %1 is too much for a GIF or a WebP. Write a video instead.</numerusform>
            <numerusform>%n different pictures of %1 are too many for a GIF or a WebP. Write a video instead.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It had %n more finding(s) already in %1.</source>
        <translation>
            <numerusform>It had %n more finding already in %1.</numerusform>
            <numerusform>It had %n more findings already in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>only hidden RGB changed in %n frame(s)</source>
        <translation>
            <numerusform>only hidden RGB changed in %n frame</numerusform>
            <numerusform>only hidden RGB changed in %n frames</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n skin(s) differ.</source>
        <translation>
            <numerusform>%n skin differs.</numerusform>
            <numerusform>%n skins differ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: kept %n frame(s) of your own.</source>
        <translation>
            <numerusform>%1: kept %n frame of your own.</numerusform>
            <numerusform>%1: kept %n frames of your own.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Carried the edit to %n frame(s).</source>
        <translation>
            <numerusform>Carried the edit to %n frame.</numerusform>
            <numerusform>Carried the edit to %n frames.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 now has %n frame(s).</source>
        <translation>
            <numerusform>%1 now has %n frame.</numerusform>
            <numerusform>%1 now has %n frames.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw one picture with %n still pose(s), in rows of three, apart from each other and at one size.</source>
        <translation>
            <numerusform>Draw one picture with %n still pose, in rows of three, apart from each other and at one size.</numerusform>
            <numerusform>Draw one picture with %n still poses, in rows of three, apart from each other and at one size.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>skinsmith::VerdictBadge</name>
    <message numerus="yes">
        <source>Fails: %n problem(s)</source>
        <translation>
            <numerusform>Fails: %n problem</numerusform>
            <numerusform>Fails: %n problems</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>skinsmith::VideoDialog</name>
    <message numerus="yes">
        <source>%n frame(s) from %1 s to %2 s.</source>
        <translation>
            <numerusform>%n frame from %1 s to %2 s.</numerusform>
            <numerusform>%n frames from %1 s to %2 s.</numerusform>
        </translation>
    </message>
</context>
</TS>
