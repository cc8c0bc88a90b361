<?xml version="1.0" encoding="UTF-8"?>
<!-- The German and Chinese here, in mime.xml and in the desktop entry are machine-translated. -->
<component type="desktop-application">
  <id>app.modwright.studio</id>
  <name>Modwright</name>
  <summary>Check, explain and fix game mods</summary>
  <summary xml:lang="de">Spiel-Mods prüfen, verstehen und reparieren</summary>
  <summary xml:lang="zh_CN">检查、解释并修复游戏模组</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>Modwright shows what is wrong with a game mod, says why, and fixes it without touching another byte, so you need not launch the game to find out.</p>
    <p xml:lang="de">Modwright zeigt, was an einer Spiel-Mod falsch ist, erklärt den Grund und behebt es, ohne ein anderes Byte zu ändern. Das Spiel muss dafür nicht gestartet werden.</p>
    <p xml:lang="zh_CN">Modwright 指出游戏模组的问题、说明原因，并在不改动其他字节的情况下修复，无需启动游戏。</p>
    <p>It knows hoverbikes, dart parts, Tribes 2 effects, Humankind projectiles, art libraries and any glTF or GLB model.</p>
    <p xml:lang="de">Es kennt Hoverbikes, Dartteile, Effekte für Tribes 2, Projektile für Humankind, Modellbibliotheken und jedes glTF- oder GLB-Modell.</p>
    <p xml:lang="zh_CN">支持悬浮摩托、飞镖部件、Tribes 2 特效、Humankind 投射物、美术资源库以及任意 glTF 或 GLB 模型。</p>
  </description>
  <launchable type="desktop-id">modwright-studio.desktop</launchable>
  <provides>
    <binary>modwright-studio</binary>
    <mediatype>application/x-modwright-config+json</mediatype>
    <mediatype>application/x-modwright-contract+json</mediatype>
    <mediatype>application/x-modwright-dart+json</mediatype>
    <mediatype>application/x-modwright-munition+json</mediatype>
    <mediatype>application/x-tribes2-vl2</mediatype>
    <mediatype>model/gltf-binary</mediatype>
    <mediatype>model/gltf+json</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
