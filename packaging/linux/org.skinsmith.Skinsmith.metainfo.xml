<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.skinsmith.Skinsmith</id>
  <name>Skinsmith</name>
  <summary>Draw, check and package animated character skins</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Skinsmith turns one drawing into a whole animated skin, and repairs a flawed one in one pass. It checks each skin against
      the rules of the place where it will be used, and shows each fault on the pixels. Artists draw on layers and pose puppets,
      reviewers compare versions and approve them, and maintainers export stage pictures and packages.
    </p>
    <p>It serves SmolForge skins, Codex pets, Clanker Code terminal avatars and Flatland3 world sprites.</p>
  </description>
  <launchable type="desktop-id">skinsmith.desktop</launchable>
  <provides>
    <binary>skinsmith</binary>
    <binary>skinsmith-cli</binary>
    <mediatype>application/x-skinsmith</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
