<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>parlour.desktop</id>
  <name>Parlour</name>
  <summary>Play, then see the odds</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Parlour is an offline games table for families and classrooms. Card Drop, Fruit Dice, Dice and Rock Paper
      Scissors each stand beside their exact odds, with simulation, class lists and a history of every match.
    </p>
  </description>
  <launchable type="desktop-id">parlour.desktop</launchable>
  <provides>
    <binary>parlour</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
