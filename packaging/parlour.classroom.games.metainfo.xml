<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- An ID needs three parts. Parlour has no domain, so these name none. -->
  <id>parlour.classroom.games</id>
  <name>Parlour</name>
  <summary>Play, then see the odds</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Parlour is an offline games table for families and classrooms. Card Drop, Fruit Dice, Dice, Rock Paper
      Scissors, Pig and Five Dice each stand beside their exact odds, with a Lab of spinners and bags,
      simulation, a coach, daily puzzles, lessons for whole classes and a history of every match.
    </p>
  </description>
  <launchable type="desktop-id">parlour.desktop</launchable>
  <provides>
    <binary>parlour</binary>
    <id>parlour.desktop</id>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.2.0" date="2026-12-31"/>
    <release version="1.1.0" date="2026-12-27"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
