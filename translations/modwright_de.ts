<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>GizmoGesture</name>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Along %1</source>
        <translation>Entlang %1</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Um %1</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Scale along %1</source>
        <translation>Skalierung entlang %1</translation>
    </message>
    <message>
        <source>%1, %2, %3</source>
        <translation>%1, %2, %3</translation>
    </message>
    <message>
        <source>Point at the model</source>
        <translation>Auf das Modell zeigen</translation>
    </message>
    <message>
        <source>%1: %2°</source>
        <translation>%1: %2°</translation>
    </message>
    <message>
        <source>%1: × %2</source>
        <translation>%1: × %2</translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1: %2 %3</translation>
    </message>
    <message>
        <source>Click the model to drop it there · Esc cancels</source>
        <translation>Klick aufs Modell legt es dort ab · Esc bricht ab</translation>
    </message>
    <message>
        <source>Type a number, then Enter · Ctrl toggles snapping · Shift is finer · Esc cancels</source>
        <translation>Zahl eingeben, dann Enter · Strg schaltet Einrasten um · Umschalt: feiner · Esc bricht ab</translation>
    </message>
    <message>
        <source>X, Y or Z picks an axis · %1</source>
        <translation>X, Y oder Z wählt eine Achse · %1</translation>
    </message>
</context>
<context>
    <name>OverviewTools</name>
    <message>
        <source>&amp;Overview</source>
        <translation>Übe&amp;rsicht</translation>
    </message>
    <message>
        <source>&amp;Take over the marks from</source>
        <translation>&amp;Markierungen übernehmen aus</translation>
    </message>
    <message>
        <source>Write a &amp;report…</source>
        <translation>&amp;Bericht schreiben…</translation>
    </message>
    <message>
        <source>Write a report with the changes &amp;since</source>
        <translation>Bericht mit Änderungen &amp;seit</translation>
    </message>
    <message>
        <source>&amp;Extract to edit…</source>
        <translation>Zum Bearbeiten &amp;entpacken…</translation>
    </message>
    <message>
        <source>This is an archive, so it is read-only.</source>
        <translation>Dies ist ein Archiv und daher schreibgeschützt.</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Extract to edit…</source>
        <translation>Zum Bearbeiten entpacken…</translation>
    </message>
    <message>
        <source>Open the editor</source>
        <translation>Editor öffnen</translation>
    </message>
    <message>
        <source>An &amp;archive…</source>
        <translation>&amp;Archiv…</translation>
    </message>
    <message>
        <source>Choose the older version</source>
        <translation>Ältere Version wählen</translation>
    </message>
    <message>
        <source>Archives (*.zip *.vl2)</source>
        <translation>Archive (*.zip *.vl2)</translation>
    </message>
    <message>
        <source>A &amp;folder…</source>
        <translation>&amp;Ordner…</translation>
    </message>
    <message>
        <source>That version has no marks that this one lacks.</source>
        <translation>Jene Version hat keine Markierungen, die dieser fehlen.</translation>
    </message>
    <message>
        <source>Marks taken over: %1. Those on assets that have changed since have lapsed.</source>
        <translation>Übernommene Markierungen: %1. Die an seither geänderten Assets sind verfallen.</translation>
    </message>
    <message>
        <source>Write a report</source>
        <translation>Bericht schreiben</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Webseiten (*.html)</translation>
    </message>
    <message>
        <source>The report would replace %1. Choose another name.</source>
        <translation>Der Bericht würde %1 ersetzen. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>Wrote %1, without pictures. %2</source>
        <translation>%1 ohne Bilder geschrieben. %2</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Extract into a new folder inside</source>
        <translation>In einen neuen Ordner entpacken unter</translation>
    </message>
    <message>
        <source>Extracted to %1, which is open now.</source>
        <translation>Nach %1 entpackt und geöffnet.</translation>
    </message>
    <message>
        <source>In a folder, the mod&apos;s waivers count.</source>
        <translation>In einem Ordner gelten die Ausnahmen des Mods.</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>They were left out on request.</source>
        <translation>Sie wurden auf Wunsch weggelassen.</translation>
    </message>
    <message>
        <source>Drawing them needs OpenGL and modwright-studio, which is not installed.</source>
        <translation>Zum Zeichnen braucht es OpenGL und modwright-studio, das nicht installiert ist.</translation>
    </message>
    <message>
        <source>Drew %1 of %2</source>
        <translation>%1 von %2 gezeichnet</translation>
    </message>
    <message>
        <source>modwright-studio stopped while drawing them. Check that OpenGL works.</source>
        <translation>modwright-studio brach beim Zeichnen ab. Prüfen Sie, ob OpenGL funktioniert.</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>the value itself. Types and ranges go under &quot;properties&quot;</source>
        <translation>der Wert selbst. Typen und Bereiche gehören unter &quot;properties&quot;</translation>
    </message>
    <message>
        <source>%1 must be %2, so it is ignored.</source>
        <translation>%1 wird ignoriert. Verlangt: %2.</translation>
    </message>
    <message>
        <source>Pawn</source>
        <translation>Pawn</translation>
    </message>
    <message>
        <source>The pawn definition&apos;s own GUID, which only the SDK&apos;s Asset Picker shows.</source>
        <translation>Die GUID der Pawn-Definition selbst, die nur der Asset Picker des SDK zeigt.</translation>
    </message>
    <message>
        <source>a list of schemas</source>
        <translation>eine Liste von Schemas</translation>
    </message>
</context>
<context>
    <name>mw::ActionDialog</name>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
</context>
<context>
    <name>mw::AssetsPanel</name>
    <message>
        <source>%1 of the game</source>
        <translation>%1 des Spiels</translation>
    </message>
    <message>
        <source>Search assets</source>
        <translation>Assets suchen</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Assets</translation>
    </message>
</context>
<context>
    <name>mw::Banners</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>mw::BaseBanner</name>
    <message>
        <source>Locate the game…</source>
        <translation>Spiel angeben…</translation>
    </message>
    <message>
        <source>This mod asks to be read over %1, which does not exist.</source>
        <translation>Dieser Mod soll über %1 gelesen werden, was nicht existiert.</translation>
    </message>
    <message>
        <source>Some names may belong to the game, so they were not checked.</source>
        <translation>Einige Namen gehören vielleicht zum Spiel und wurden daher nicht geprüft.</translation>
    </message>
    <message>
        <source>This mod asks to be read over %1, which is outside it.</source>
        <translation>Dieser Mod soll über %1 gelesen werden, was außerhalb von ihm liegt.</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>Choose the game&apos;s folder</source>
        <translation>Ordner des Spiels wählen</translation>
    </message>
</context>
<context>
    <name>mw::CardOverlay</name>
    <message>
        <source>Show or hide the figures</source>
        <translation>Kennzahlen ein- oder ausblenden</translation>
    </message>
</context>
<context>
    <name>mw::CodeView</name>
    <message>
        <source>Go to %1	F12</source>
        <translation>Zu %1 gehen	F12</translation>
    </message>
</context>
<context>
    <name>mw::CommandPalette</name>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
    <message>
        <source>Up, Down: choose · Enter: run · Escape: close</source>
        <translation>Auf, Ab: wählen · Eingabe: ausführen · Esc: schließen</translation>
    </message>
</context>
<context>
    <name>mw::ComparePage</name>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Vergleiche…</translation>
    </message>
    <message>
        <source>The comparison was cancelled.</source>
        <translation>Der Vergleich wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Old as a ghost</source>
        <translation>Alt als Geist</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Frame all</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>Other files</source>
        <translation>Andere Dateien</translation>
    </message>
    <message>
        <source>Findings gained</source>
        <translation>Neue Befunde</translation>
    </message>
    <message>
        <source>Findings lost</source>
        <translation>Entfallene Befunde</translation>
    </message>
    <message>
        <source>Choose the older version</source>
        <translation>Ältere Version wählen</translation>
    </message>
    <message>
        <source>&amp;Compare with an older folder…</source>
        <translation>Mit älterem &amp;Ordner vergleichen…</translation>
    </message>
    <message>
        <source>Compare with an older &amp;zip or file…</source>
        <translation>Mit älterem &amp;Zip oder Datei vergleichen…</translation>
    </message>
    <message>
        <source>Archives and models (*.zip *.vl2 *.glb *.gltf);;All files (*)</source>
        <translation>Archive und Modelle (*.zip *.vl2 *.glb *.gltf);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Compare a&amp;gain</source>
        <translation>Erneut &amp;vergleichen</translation>
    </message>
    <message>
        <source>Check &amp;with other mods</source>
        <translation>Mit &amp;anderen Mods prüfen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>mw::DiffDialog</name>
    <message>
        <source>Fix all</source>
        <translation>Alle korrigieren</translation>
    </message>
    <message>
        <source>Fixes</source>
        <translation>Korrekturen</translation>
    </message>
    <message>
        <source>%1: %2
→ %3</source>
        <translation>%1: %2
→ %3</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>These fixes invent no value and touch nothing else. Together they are one step that you can undo, and nothing is written until you save.</source>
        <translation>Diese Korrekturen erfinden keinen Wert und ändern sonst nichts. Sie lassen sich als ein Schritt rückgängig machen; geschrieben wird erst beim Speichern.</translation>
    </message>
</context>
<context>
    <name>mw::Draft</name>
    <message>
        <source>Discard unsaved changes</source>
        <translation>Ungespeicherte Änderungen verwerfen</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>%1 neu laden</translation>
    </message>
    <message>
        <source>Take the version on disk</source>
        <translation>Version vom Datenträger übernehmen</translation>
    </message>
</context>
<context>
    <name>mw::FieldEditor</name>
    <message>
        <source>unset (%1)</source>
        <translation>leer (%1)</translation>
    </message>
    <message>
        <source>unset</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>Pick %1</source>
        <translation>%1 wählen</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Durchsuchen</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ohne</translation>
    </message>
    <message>
        <source>Not written: it must be %1.</source>
        <translation>Nicht geschrieben. Verlangt: %1.</translation>
    </message>
    <message>
        <source>Add a row to %1</source>
        <translation>Zeile zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>add a row</source>
        <translation>neue Zeile</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Remove this row</source>
        <translation>Diese Zeile entfernen</translation>
    </message>
</context>
<context>
    <name>mw::FieldsPanel</name>
    <message>
        <source>This asset has no fields. The Asset menu has what can be done with it.</source>
        <translation>Dieses Asset hat keine Felder. Das Menü Asset zeigt, was damit möglich ist.</translation>
    </message>
    <message>
        <source>Select a node to see its custom properties.</source>
        <translation>Wählen Sie einen Knoten, um seine eigenen Eigenschaften zu sehen.</translation>
    </message>
    <message>
        <source>Unset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
</context>
<context>
    <name>mw::FileCommands</name>
    <message>
        <source>&amp;Open a folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>A mod, a game, or a folder of models</source>
        <translation>Ein Mod, ein Spiel oder ein Modellordner</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Open a &amp;file…</source>
        <translation>&amp;Datei öffnen…</translation>
    </message>
    <message>
        <source>A model, a script, a spec or a zip</source>
        <translation>Modell, Skript, Spec oder Zip</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Models, specs and archives (*.glb *.gltf *.json *.cs *.asset *.zip *.vl2);;All files (*)</source>
        <translation>Modelle, Specs und Archive (*.glb *.gltf *.json *.cs *.asset *.zip *.vl2);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>B&amp;eispiele</translation>
    </message>
    <message>
        <source>Finished assets to turn over and change</source>
        <translation>Fertige Assets zum Ansehen und Ändern</translation>
    </message>
    <message>
        <source>A &amp;broken mod</source>
        <translation>Ein &amp;fehlerhafter Mod</translation>
    </message>
    <message>
        <source>Everyday mistakes to find and fix</source>
        <translation>Typische Fehler finden und beheben</translation>
    </message>
    <message>
        <source>Cannot open</source>
        <translation>Öffnen nicht möglich</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to these files?</source>
        <translation>Änderungen an diesen Dateien speichern?</translation>
    </message>
    <message>
        <source>Cannot write the examples</source>
        <translation>Beispiele lassen sich nicht schreiben</translation>
    </message>
    <message>
        <source>Choose the mod&apos;s folder, or an empty one</source>
        <translation>Ordner des Mods oder leeren Ordner wählen</translation>
    </message>
</context>
<context>
    <name>mw::FormRow</name>
    <message>
        <source>Takes %1.</source>
        <translation>Erlaubt: %1.</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>Standard: %1</translation>
    </message>
    <message>
        <source>Unset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Remove this value from the file</source>
        <translation>Diesen Wert aus der Datei entfernen</translation>
    </message>
    <message>
        <source>It must be %1.</source>
        <translation>Verlangt: %1.</translation>
    </message>
</context>
<context>
    <name>mw::GizmoTool</name>
    <message>
        <source>Drag to move this side; the opposite one stays where it is</source>
        <translation>Ziehen verschiebt diese Seite; die gegenüberliegende bleibt</translation>
    </message>
    <message>
        <source>Drag to change the radius</source>
        <translation>Ziehen ändert den Radius</translation>
    </message>
    <message>
        <source>Drag to turn</source>
        <translation>Zum Drehen ziehen</translation>
    </message>
    <message>
        <source>Drag to move</source>
        <translation>Zum Verschieben ziehen</translation>
    </message>
    <message>
        <source>This has no size to change</source>
        <translation>Dies hat keine änderbare Größe</translation>
    </message>
    <message>
        <source>G moves · R turns · S scales</source>
        <translation>G verschiebt · R dreht · S skaliert</translation>
    </message>
    <message>
        <source>G moves · R turns</source>
        <translation>G verschiebt · R dreht</translation>
    </message>
</context>
<context>
    <name>mw::Inspector</name>
    <message>
        <source>Form</source>
        <translation>Formular</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
</context>
<context>
    <name>mw::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Locate the game…</source>
        <translation>Spiel &amp;angeben…</translation>
    </message>
    <message>
        <source>For&amp;get the game</source>
        <translation>Spiel ve&amp;rgessen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Discard unsaved changes</source>
        <translation>Ungespeicherte Änderungen &amp;verwerfen</translation>
    </message>
    <message>
        <source>Check &amp;again</source>
        <translation>Erneut &amp;prüfen</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>Re&amp;name selected…</source>
        <translation>Auswahl &amp;umbenennen…</translation>
    </message>
    <message>
        <source>&amp;Delete selected</source>
        <translation>Auswahl &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Mirror selected</source>
        <translation>Auswahl &amp;spiegeln</translation>
    </message>
    <message>
        <source>&amp;Fix all…</source>
        <translation>Alle &amp;korrigieren…</translation>
    </message>
    <message>
        <source>Find an &amp;asset</source>
        <translation>&amp;Asset suchen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>The asset&apos;s own tab</source>
        <translation>Eigener Tab des Assets</translation>
    </message>
    <message>
        <source>Re&amp;arrange the panels</source>
        <translation>Panels neu &amp;anordnen</translation>
    </message>
    <message>
        <source>&amp;Reset the panels</source>
        <translation>Panels &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
        <source>&amp;Asset</source>
        <translation>A&amp;sset</translation>
    </message>
    <message>
        <source>&amp;Next asset</source>
        <translation>&amp;Nächstes Asset</translation>
    </message>
    <message>
        <source>&amp;Previous asset</source>
        <translation>&amp;Vorheriges Asset</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Rules…</source>
        <translation>&amp;Regeln…</translation>
    </message>
    <message>
        <source>&amp;About Modwright</source>
        <translation>Über &amp;Modwright</translation>
    </message>
    <message>
        <source>About Modwright</source>
        <translation>Über Modwright</translation>
    </message>
    <message>
        <source>Modwright %1 checks, shows and fixes game mods.
It is free software under the MIT licence.</source>
        <translation>Modwright %1 prüft, zeigt und korrigiert Spiele-Mods.
Es ist freie Software unter der MIT-Lizenz.</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Assets</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>Be&amp;gutachtung</translation>
    </message>
    <message>
        <source>Type a command, an asset or a field</source>
        <translation>Befehl, Asset oder Feld eingeben</translation>
    </message>
    <message>
        <source>Type an asset or a field</source>
        <translation>Asset oder Feld eingeben</translation>
    </message>
    <message>
        <source>&amp;Go to an asset or a field…</source>
        <translation>&amp;Gehe zu Asset oder Feld…</translation>
    </message>
    <message>
        <source>&amp;Command palette…</source>
        <translation>&amp;Befehlspalette…</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>Eins&amp;tellungen…</translation>
    </message>
    <message>
        <source>&amp;Next panel</source>
        <translation>&amp;Nächstes Panel</translation>
    </message>
    <message>
        <source>&amp;Previous panel</source>
        <translation>&amp;Vorheriges Panel</translation>
    </message>
    <message>
        <source>Ma&amp;nual…</source>
        <translation>&amp;Handbuch…</translation>
    </message>
</context>
<context>
    <name>mw::ManualDialog</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>The manual is not installed: %1 is missing.</source>
        <translation>Das Handbuch ist nicht installiert: %1 fehlt.</translation>
    </message>
</context>
<context>
    <name>mw::NodesPanel</name>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Add a property…</source>
        <translation>Eigenschaft hinzufügen…</translation>
    </message>
    <message>
        <source>This asset has no nodes.</source>
        <translation>Dieses Asset hat keine Knoten.</translation>
    </message>
</context>
<context>
    <name>mw::PackDialog</name>
    <message>
        <source>And %1 more</source>
        <translation>Und %1 weitere</translation>
    </message>
    <message>
        <source>Pack in spite of the errors</source>
        <translation>Trotz der Fehler packen</translation>
    </message>
    <message>
        <source>Pack a release</source>
        <translation>Release packen</translation>
    </message>
    <message>
        <source>What the release holds and leaves out</source>
        <translation>Was das Release enthält und auslässt</translation>
    </message>
    <message>
        <source>The archive to write</source>
        <translation>Das zu schreibende Archiv</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Archiv</translation>
    </message>
    <message>
        <source>Archives (*.zip *.vl2)</source>
        <translation>Archive (*.zip *.vl2)</translation>
    </message>
    <message>
        <source>Nothing was written</source>
        <translation>Nichts wurde geschrieben</translation>
    </message>
    <message>
        <source>Looking at the files…</source>
        <translation>Sichte die Dateien…</translation>
    </message>
    <message>
        <source>Packing…</source>
        <translation>Packe…</translation>
    </message>
    <message>
        <source>The archive is checked again before it is written.</source>
        <translation>Das Archiv wird vor dem Schreiben erneut geprüft.</translation>
    </message>
    <message>
        <source>It cannot be packed</source>
        <translation>Packen nicht möglich</translation>
    </message>
    <message>
        <source>Errors (%1)</source>
        <translation>Fehler (%1)</translation>
    </message>
    <message>
        <source>Left out (%1)</source>
        <translation>Ausgelassen (%1)</translation>
    </message>
    <message>
        <source>Credits (%1)</source>
        <translation>Namensnennung (%1)</translation>
    </message>
    <message>
        <source>Files (%1)</source>
        <translation>Dateien (%1)</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>Ready to pack</source>
        <translation>Bereit zum Packen</translation>
    </message>
    <message>
        <source>Errors stand in the way of this release</source>
        <translation>Fehler verhindern dieses Release</translation>
    </message>
    <message>
        <source>Pack and replace</source>
        <translation>Packen und ersetzen</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Packen</translation>
    </message>
    <message>
        <source>Save, pack and replace</source>
        <translation>Speichern, packen, ersetzen</translation>
    </message>
    <message>
        <source>Save and pack</source>
        <translation>Speichern und packen</translation>
    </message>
    <message>
        <source>Export the findings</source>
        <translation>Befunde exportieren</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Export the &amp;findings</source>
        <translation>Befunde e&amp;xportieren</translation>
    </message>
    <message>
        <source>As a &amp;baseline…</source>
        <translation>Als &amp;Baseline…</translation>
    </message>
    <message>
        <source>As &amp;SARIF…</source>
        <translation>Als &amp;SARIF…</translation>
    </message>
    <message>
        <source>As &amp;JUnit…</source>
        <translation>Als &amp;JUnit…</translation>
    </message>
    <message>
        <source>&amp;Pack a release…</source>
        <translation>Release &amp;packen…</translation>
    </message>
    <message>
        <source>Other work is still running. Wait for it, or cancel it.</source>
        <translation>Ein anderer Vorgang läuft noch. Warten Sie oder brechen Sie ihn ab.</translation>
    </message>
</context>
<context>
    <name>mw::PairView</name>
    <message>
        <source>The old version</source>
        <translation>Die alte Version</translation>
    </message>
    <message>
        <source>The new version</source>
        <translation>Die neue Version</translation>
    </message>
    <message>
        <source>Old: %1</source>
        <translation>Alt: %1</translation>
    </message>
    <message>
        <source>New: %1, with what differs in %2 as a pink ghost</source>
        <translation>Neu: %1, Abweichungen in %2 als rosa Geist</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Neu: %1</translation>
    </message>
</context>
<context>
    <name>mw::PreviewChoices</name>
    <message>
        <source>More preview choices</source>
        <translation>Weitere Vorschauoptionen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>mw::ProblemList</name>
    <message>
        <source>Show %1 more</source>
        <translation>%1 weitere zeigen</translation>
    </message>
    <message>
        <source>Edit the waiver…</source>
        <translation>Ausnahme bearbeiten…</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Enter goes to a problem, and Space applies its fix.</source>
        <translation>Enter führt zum Problem, die Leertaste wendet seine Korrektur an.</translation>
    </message>
    <message>
        <source>Waived</source>
        <translation>Ausgenommen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
</context>
<context>
    <name>mw::ProblemsPanel</name>
    <message>
        <source>Filter problems</source>
        <translation>Probleme filtern</translation>
    </message>
    <message>
        <source>Fix all…</source>
        <translation>Alle korrigieren…</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Show errors</source>
        <translation>Fehler zeigen</translation>
    </message>
    <message>
        <source>Show warnings</source>
        <translation>Warnungen zeigen</translation>
    </message>
    <message>
        <source>Show notes</source>
        <translation>Hinweise zeigen</translation>
    </message>
    <message>
        <source>Show waived problems</source>
        <translation>Ausgenommene Probleme zeigen</translation>
    </message>
    <message>
        <source>Whose problems to list</source>
        <translation>Wessen Probleme gelistet werden</translation>
    </message>
    <message>
        <source>All assets</source>
        <translation>Alle Assets</translation>
    </message>
    <message>
        <source>This asset</source>
        <translation>Dieses Asset</translation>
    </message>
    <message>
        <source>Shows the changes first. Fixes that have to guess are left for you to apply one at a time.</source>
        <translation>Zeigt zuerst die Änderungen. Korrekturen, die raten müssen, wenden Sie selbst einzeln an.</translation>
    </message>
    <message>
        <source>The filters hide every problem</source>
        <translation>Die Filter verbergen alle Probleme</translation>
    </message>
    <message>
        <source>No problems found</source>
        <translation>Keine Probleme gefunden</translation>
    </message>
    <message>
        <source>No problems, apart from waived ones</source>
        <translation>Keine Probleme außer ausgenommenen</translation>
    </message>
    <message>
        <source>Fix all</source>
        <translation>Alle korrigieren</translation>
    </message>
</context>
<context>
    <name>mw::RulesDialog</name>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Search rules</source>
        <translation>Regeln suchen</translation>
    </message>
</context>
<context>
    <name>mw::Session</name>
    <message>
        <source>Recover unsaved work</source>
        <translation>Ungespeicherte Arbeit wiederherstellen</translation>
    </message>
    <message>
        <source>The files changed in the meantime, so nothing was done. Try again.</source>
        <translation>Die Dateien haben sich inzwischen geändert, daher geschah nichts. Versuchen Sie es erneut.</translation>
    </message>
</context>
<context>
    <name>mw::SettingsDialog</name>
    <message>
        <source>Forget the game</source>
        <translation>Spiel vergessen</translation>
    </message>
    <message>
        <source>Clear the recent mods</source>
        <translation>Zuletzt geöffnete Mods vergessen</translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation>Jetzt neu starten</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Remembered games</source>
        <translation>Gemerkte Spiele</translation>
    </message>
    <message>
        <source>Mod</source>
        <translation>Mod</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>A game is remembered for a mod once you locate it, in the File menu.</source>
        <translation>Ein Spiel wird für einen Mod gemerkt, sobald Sie es im Menü Datei angeben.</translation>
    </message>
</context>
<context>
    <name>mw::SourcePanel</name>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>The text is over %1 MiB, which is too long to show here.</source>
        <translation>Der Text hat über %1 MiB und ist zu lang für die Anzeige.</translation>
    </message>
    <message>
        <source>The file is not text, or is too damaged to show.</source>
        <translation>Die Datei ist kein Text oder zu beschädigt für die Anzeige.</translation>
    </message>
    <message>
        <source>The GLB&apos;s JSON, indented. Edits change only what you type.</source>
        <translation>Das JSON der GLB, eingerückt. Geändert wird nur, was Sie tippen.</translation>
    </message>
    <message>
        <source>This file belongs to the base game or an archive, so it cannot be typed in.</source>
        <translation>Diese Datei gehört zum Basisspiel oder einem Archiv und ist daher nicht bearbeitbar.</translation>
    </message>
    <message>
        <source>Typing in %1</source>
        <translation>Eingabe in %1</translation>
    </message>
</context>
<context>
    <name>mw::StackPage</name>
    <message>
        <source>Who overrides whom</source>
        <translation>Wer wen überschreibt</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Mods, in load order</source>
        <translation>Mods in Ladereihenfolge</translation>
    </message>
    <message>
        <source>Load order</source>
        <translation>Ladereihenfolge</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Prüfe…</translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation>Die Prüfung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Add a mod</source>
        <translation>Mod hinzufügen</translation>
    </message>
    <message>
        <source>Add archives…</source>
        <translation>Archive hinzufügen…</translation>
    </message>
    <message>
        <source>Add mods</source>
        <translation>Mods hinzufügen</translation>
    </message>
    <message>
        <source>Archives (*.zip *.vl2)</source>
        <translation>Archive (*.zip *.vl2)</translation>
    </message>
    <message>
        <source>Choose the game…</source>
        <translation>Spiel wählen…</translation>
    </message>
    <message>
        <source>Choose the game&apos;s folder</source>
        <translation>Ordner des Spiels wählen</translation>
    </message>
    <message>
        <source>Load earlier</source>
        <translation>Früher laden</translation>
    </message>
    <message>
        <source>Load later</source>
        <translation>Später laden</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Each mod lies over those above it in this list. No game lies under them.</source>
        <translation>Jeder Mod überlagert die in der Liste über ihm. Darunter liegt kein Spiel.</translation>
    </message>
    <message>
        <source>Each mod lies over those above it in this list, and all over %1.</source>
        <translation>Jeder Mod überlagert die in der Liste über ihm, und alle überlagern %1.</translation>
    </message>
    <message>
        <source>Nothing was checked.</source>
        <translation>Nichts wurde geprüft.</translation>
    </message>
    <message>
        <source>the game (%1)</source>
        <translation>das Spiel (%1)</translation>
    </message>
    <message>
        <source>%1 overrides %2</source>
        <translation>%1 überschreibt %2</translation>
    </message>
    <message>
        <source>With the same bytes</source>
        <translation>Mit denselben Bytes</translation>
    </message>
    <message>
        <source>Nothing is overridden. Add the mods that players load with this one.</source>
        <translation>Nichts wird überschrieben. Fügen Sie die Mods hinzu, die Spieler mit diesem laden.</translation>
    </message>
    <message>
        <source>Nothing is overridden.</source>
        <translation>Nichts wird überschrieben.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>mw::Stage</name>
    <message>
        <source>Drag %1</source>
        <translation>%1 ziehen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Shows no gizmo.</source>
        <translation>Zeigt kein Gizmo.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Drag the selected socket or collider, or press G.</source>
        <translation>Ziehen Sie den gewählten Socket oder Collider oder drücken Sie G.</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Drag a ring, or press R.</source>
        <translation>Ziehen Sie einen Ring oder drücken Sie R.</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Drag one face of the selected collider.</source>
        <translation>Ziehen Sie eine Seite des gewählten Colliders.</translation>
    </message>
    <message>
        <source>Snap to the grid</source>
        <translation>Am Raster einrasten</translation>
    </message>
    <message>
        <source>Holding Ctrl during a drag does the opposite.</source>
        <translation>Strg beim Ziehen bewirkt das Gegenteil.</translation>
    </message>
    <message>
        <source>Drop on a surface</source>
        <translation>Auf Oberfläche ablegen</translation>
    </message>
    <message>
        <source>The selection follows the surface under the pointer until you click.</source>
        <translation>Die Auswahl folgt der Oberfläche unter dem Zeiger, bis Sie klicken.</translation>
    </message>
    <message>
        <source>Frame all</source>
        <translation>Alles zeigen</translation>
    </message>
</context>
<context>
    <name>mw::StatusLine</name>
    <message>
        <source>%1 files</source>
        <translation>%1 Dateien</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The check was cancelled. Press F5 to run it again.</source>
        <translation>Die Prüfung wurde abgebrochen. F5 startet sie erneut.</translation>
    </message>
    <message>
        <source>Nothing to save</source>
        <translation>Nichts zu speichern</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>%1 neu geladen</translation>
    </message>
</context>
<context>
    <name>mw::Text</name>
    <message>
        <source>There is no bike here.</source>
        <translation>Hier gibt es kein Bike.</translation>
    </message>
    <message>
        <source>%1 was not built. %2</source>
        <translation>%1 wurde nicht gebaut. %2</translation>
    </message>
    <message>
        <source>Built %1 of %2 bikes</source>
        <translation>%1 von %2 Bikes gebaut</translation>
    </message>
    <message>
        <source>%1 is up to date</source>
        <translation>%1 ist aktuell</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>Applied the spec to %1</source>
        <translation>Spec auf %1 angewendet</translation>
    </message>
    <message>
        <source>%1: the export lacks your edits to %2. &quot;modwright bike reapply&quot; puts them back, and &quot;modwright bike script&quot; makes them in Blender.</source>
        <translation>%1: Dem Export fehlen Ihre Änderungen an %2. &quot;modwright bike reapply&quot; stellt sie wieder her, &quot;modwright bike script&quot; führt sie in Blender aus.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No edits are remembered. They are kept from when the GLB of a bike with a .blend is saved until an export contains them.</source>
        <translation>Es sind keine Änderungen gemerkt. Sie werden vom Speichern der GLB eines Bikes mit .blend an aufbewahrt, bis ein Export sie enthält.</translation>
    </message>
    <message>
        <source>Edits are remembered for %1. Name one with --asset.</source>
        <translation>Für %1 sind Änderungen gemerkt. Wählen Sie eines mit --asset.</translation>
    </message>
    <message>
        <source>%1 is absent or damaged. Export it again first.</source>
        <translation>%1 fehlt oder ist beschädigt. Exportieren Sie die Datei zuerst neu.</translation>
    </message>
    <message>
        <source>The edits to %1 were left out: the export lacks those parts or their parents.</source>
        <translation>Die Änderungen an %1 wurden ausgelassen: Dem Export fehlen diese Teile oder ihre Elternknoten.</translation>
    </message>
    <message>
        <source>Forgot the edits to %1</source>
        <translation>Änderungen an %1 vergessen</translation>
    </message>
    <message>
        <source>Export through Blender and apply the spec</source>
        <translation>Über Blender exportieren und die Spec anwenden</translation>
    </message>
    <message>
        <source>Exports bikes-src/&lt;id&gt;.blend where there is one, and otherwise takes the existing GLB. The GLB is replaced only if the result has no errors.</source>
        <translation>Exportiert bikes-src/&lt;id&gt;.blend, falls vorhanden, und nimmt sonst die bestehende GLB. Die GLB wird nur ersetzt, wenn das Ergebnis fehlerfrei ist.</translation>
    </message>
    <message>
        <source>Only this bike</source>
        <translation>Nur dieses Bike</translation>
    </message>
    <message>
        <source>Apply the spec to the existing GLB, without Blender</source>
        <translation>Die Spec ohne Blender auf die bestehende GLB anwenden</translation>
    </message>
    <message>
        <source>The Blender to run (the one in the settings, else the one on PATH)</source>
        <translation>Das zu startende Blender (das aus den Einstellungen, sonst das im PATH)</translation>
    </message>
    <message>
        <source>How long each export may take (%1)</source>
        <translation>Höchstdauer jedes Exports (%1)</translation>
    </message>
    <message>
        <source>The bike, unless only one has remembered edits</source>
        <translation>Das Bike, falls mehrere gemerkte Änderungen haben</translation>
    </message>
    <message>
        <source>Build bikes with Blender, and keep edits to their GLBs</source>
        <translation>Bikes mit Blender bauen und Änderungen an ihren GLBs bewahren</translation>
    </message>
    <message>
        <source>Put back the edits that an export dropped</source>
        <translation>Beim Export verlorene Änderungen wiederherstellen</translation>
    </message>
    <message>
        <source>Print the remembered edits as Python for Blender</source>
        <translation>Gemerkte Änderungen als Python für Blender ausgeben</translation>
    </message>
    <message>
        <source>Forget the remembered edits</source>
        <translation>Gemerkte Änderungen vergessen</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 ist nicht lesbar: %2.</translation>
    </message>
    <message>
        <source>Findings of the baseline that are gone: %1. --write-baseline drops them.</source>
        <translation>Verschwundene Befunde der Baseline: %1. --write-baseline entfernt sie.</translation>
    </message>
    <message>
        <source>Watching for changes. Ctrl+C stops.</source>
        <translation>Warte auf Änderungen. Ctrl+C beendet.</translation>
    </message>
    <message>
        <source>Checked again at %1.</source>
        <translation>Erneut geprüft um %1.</translation>
    </message>
    <message>
        <source>--watch cannot go with --write-baseline, which would accept each new fault.</source>
        <translation>--watch geht nicht mit --write-baseline, das jeden neuen Fehler akzeptieren würde.</translation>
    </message>
    <message>
        <source>The baseline %1 does not exist. --write-baseline makes one.</source>
        <translation>Die Baseline %1 existiert nicht. --write-baseline legt eine an.</translation>
    </message>
    <message>
        <source>Report what is wrong with a mod</source>
        <translation>Melden, was an einem Mod nicht stimmt</translation>
    </message>
    <message>
        <source>Exits with 1 if there is an error. Examples:
  modwright check my-mod --strict
  modwright check my-mod --baseline baseline.json --format sarif &gt; check.sarif</source>
        <translation>Endet bei einem Fehler mit 1. Beispiele:
  modwright check my-mod --strict
  modwright check my-mod --baseline baseline.json --format sarif &gt; check.sarif</translation>
    </message>
    <message>
        <source>Folders, archives or files; each lies over those before it</source>
        <translation>Ordner, Archive oder Dateien; spätere überlagern frühere</translation>
    </message>
    <message>
        <source>Fail on warnings too</source>
        <translation>Auch bei Warnungen fehlschlagen</translation>
    </message>
    <message>
        <source>Let the waivers inside an archive count</source>
        <translation>Ausnahmen in einem Archiv gelten lassen</translation>
    </message>
    <message>
        <source>Report only what this file does not accept</source>
        <translation>Nur melden, was diese Datei nicht akzeptiert</translation>
    </message>
    <message>
        <source>Accept today&apos;s findings, and write them to this file</source>
        <translation>Die jetzigen Befunde akzeptieren und in diese Datei schreiben</translation>
    </message>
    <message>
        <source>Assets to check at once (one for each core)</source>
        <translation>Gleichzeitig geprüfte Assets (eines je Kern)</translation>
    </message>
    <message>
        <source>Check again whenever a file changes</source>
        <translation>Bei jeder Dateiänderung erneut prüfen</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>Positionals</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPTIONEN</translation>
    </message>
    <message>
        <source>SUBCOMMAND</source>
        <translation>UNTERBEFEHL</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>ERFORDERLICH</translation>
    </message>
    <message>
        <source>Subcommands</source>
        <translation>Unterbefehle</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Print this help message and exit</source>
        <translation>Diese Hilfe ausgeben und beenden</translation>
    </message>
    <message>
        <source>A subcommand is required.</source>
        <translation>Ein Unterbefehl ist erforderlich.</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>%1 ist erforderlich.</translation>
    </message>
    <message>
        <source>This was not expected: %1.</source>
        <translation>Unerwartete Angabe: %1.</translation>
    </message>
    <message>
        <source>%1 must be a number of 0 or more, not %2.</source>
        <translation>%1 muss eine Zahl ab 0 sein, nicht %2.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %3 to %4, not %2.</source>
        <translation>%1 muss eine ganze Zahl von %3 bis %4 sein, nicht %2.</translation>
    </message>
    <message>
        <source>%1 must be one of %3, not %2.</source>
        <translation>%1 muss eines von %3 sein, nicht %2.</translation>
    </message>
    <message>
        <source>%1 must be a number, not %2.</source>
        <translation>%1 muss eine Zahl sein, nicht %2.</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 braucht einen Wert.</translation>
    </message>
    <message>
        <source>%1 may be given only once.</source>
        <translation>%1 darf nur einmal angegeben werden.</translation>
    </message>
    <message>
        <source>Checks, shows and fixes game mods. With no command, it opens the window.</source>
        <translation>Prüft, zeigt und korrigiert Spiele-Mods. Ohne Befehl öffnet sich das Fenster.</translation>
    </message>
    <message>
        <source>Print the version and exit</source>
        <translation>Die Version ausgeben und beenden</translation>
    </message>
    <message>
        <source>Exit status: 0 done and clean; 1 errors found, or the request was refused; 2 wrong usage, or
PATH cannot be opened. &quot;modwright COMMAND --help&quot; explains a command.</source>
        <translation>Exit-Status: 0 fertig und fehlerfrei; 1 Fehler gefunden oder Auftrag abgelehnt; 2 falscher Aufruf oder
PATH lässt sich nicht öffnen. &quot;modwright COMMAND --help&quot; erklärt einen Befehl.</translation>
    </message>
    <message>
        <source>The language to use; all but English are machine-translated</source>
        <translation>Die Sprache; alle außer Englisch sind maschinell übersetzt</translation>
    </message>
    <message>
        <source>%1 Add --help to see the usage.</source>
        <translation>%1 --help zeigt die Verwendung.</translation>
    </message>
    <message>
        <source>How to print the result (text)</source>
        <translation>Ausgabeformat des Ergebnisses (text)</translation>
    </message>
    <message>
        <source>There are no dart parts here. Give the game&apos;s as --base.</source>
        <translation>Hier gibt es keine Dartteile. Geben Sie die des Spiels mit --base an.</translation>
    </message>
    <message>
        <source>%1 cannot be read. &quot;modwright check&quot; says why.</source>
        <translation>%1 ist nicht lesbar. &quot;modwright check&quot; nennt den Grund.</translation>
    </message>
    <message>
        <source>%1 is no choice of a build, as barrel.material=brass is.</source>
        <translation>%1 ist keine Angabe zu einem Setup wie etwa barrel.material=brass.</translation>
    </message>
    <message>
        <source>A flight is never stretched, so it keeps its own length.</source>
        <translation>Ein Flight wird nie gestreckt und behält daher seine Länge.</translation>
    </message>
    <message>
        <source>%1 %2: from %3 to %4 mm, %5 g of %6, %7 triangles</source>
        <translation>%1 %2: von %3 bis %4 mm, %5 g %6, %7 Dreiecke</translation>
    </message>
    <message>
        <source>(generated)</source>
        <translation>(generiert)</translation>
    </message>
    <message>
        <source>%1 mm and %2 g, balanced %3 mm from the tip</source>
        <translation>%1 mm und %2 g, Schwerpunkt %3 mm hinter der Spitze</translation>
    </message>
    <message>
        <source>The %1 is generated: %2.</source>
        <translation>%1 wird generiert: %2.</translation>
    </message>
    <message>
        <source>The %1&apos;s mesh is not closed, so its mass is an estimate.</source>
        <translation>%1: Das Mesh ist nicht geschlossen, die Masse daher geschätzt.</translation>
    </message>
    <message>
        <source>The flight is moulded, and keeps its own shaft.</source>
        <translation>Der Flight ist einteilig gegossen und behält seinen eigenen Schaft.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>%1 wins. %2</source>
        <translation>%1 gewinnt. %2</translation>
    </message>
    <message>
        <source>  %1: %2</source>
        <translation>  %1: %2</translation>
    </message>
    <message>
        <source>No part suits the look, so the game draws a generated one.</source>
        <translation>Kein Teil passt zum Look, daher zeichnet das Spiel ein generiertes.</translation>
    </message>
    <message>
        <source>Put a dart together as the game does, and weigh it</source>
        <translation>Einen Dart wie das Spiel zusammensetzen und wiegen</translation>
    </message>
    <message>
        <source>Lengths are in millimetres, and default to the records&apos;. A slot that is left out gets the part that the usual look picks. Example:
  modwright dart assemble my-mod --base game --barrel acme.dartpart.barrel.meteor@48 -o dart.glb</source>
        <translation>Längen sind in Millimetern; Standard sind die der Datensätze. Ein ausgelassener Slot erhält das Teil, das der übliche Look wählt. Beispiel:
  modwright dart assemble my-mod --base game --barrel acme.dartpart.barrel.meteor@48 -o dart.glb</translation>
    </message>
    <message>
        <source>Start from this saved dart</source>
        <translation>Von diesem gespeicherten Dart ausgehen</translation>
    </message>
    <message>
        <source>A field of a saved dart, such as barrel.material=brass. May be repeated</source>
        <translation>Ein Feld eines gespeicherten Darts, etwa barrel.material=brass. Wiederholbar</translation>
    </message>
    <message>
        <source>Low takes the light versions (high)</source>
        <translation>low nimmt die leichten Versionen (high)</translation>
    </message>
    <message>
        <source>Also write the dart as one GLB, in metres</source>
        <translation>Den Dart auch als eine GLB schreiben, in Metern</translation>
    </message>
    <message>
        <source>Say which part the game picks for a look, and why the others lose</source>
        <translation>Zeigen, welches Teil das Spiel für einen Look wählt und warum die anderen verlieren</translation>
    </message>
    <message>
        <source>Example:
  modwright dart match my-mod --kind barrel --length 50 --look &apos;{&quot;profile&quot;: &quot;torpedo&quot;, &quot;grip&quot;: 0.6}&apos;</source>
        <translation>Beispiel:
  modwright dart match my-mod --kind barrel --length 50 --look &apos;{&quot;profile&quot;: &quot;torpedo&quot;, &quot;grip&quot;: 0.6}&apos;</translation>
    </message>
    <message>
        <source>point, barrel, stem or flight</source>
        <translation>point, barrel, stem oder flight</translation>
    </message>
    <message>
        <source>The length that the look asks for</source>
        <translation>Die Länge, die der Look verlangt</translation>
    </message>
    <message>
        <source>The look, as an object</source>
        <translation>Der Look als Objekt</translation>
    </message>
    <message>
        <source>Assemble darts, and see which parts the game picks</source>
        <translation>Darts zusammensetzen und sehen, welche Teile das Spiel wählt</translation>
    </message>
    <message>
        <source>Say what changed between two versions of a mod</source>
        <translation>Zeigen, was sich zwischen zwei Versionen eines Mods geändert hat</translation>
    </message>
    <message>
        <source>Reformatting and reordering are no change. Example:
  modwright diff last-week.zip my-mod</source>
        <translation>Umformatieren und Umsortieren zählen nicht als Änderung. Beispiel:
  modwright diff last-week.zip my-mod</translation>
    </message>
    <message>
        <source>A folder, a zip or vl2, or one file</source>
        <translation>Ein Ordner, ein Zip oder vl2 oder eine Datei</translation>
    </message>
    <message>
        <source>The same, or another of these</source>
        <translation>Dasselbe oder ein anderes davon</translation>
    </message>
    <message>
        <source>Count the waivers inside an archive</source>
        <translation>Ausnahmen in einem Archiv mitzählen</translation>
    </message>
    <message>
        <source>Exit with 1 if anything changed</source>
        <translation>Mit 1 enden, wenn sich etwas geändert hat</translation>
    </message>
    <message>
        <source>Nothing to change</source>
        <translation>Nichts zu ändern</translation>
    </message>
    <message>
        <source>Would write %1</source>
        <translation>Würde %1 schreiben</translation>
    </message>
    <message>
        <source>%1 has no action %2. Leave ACTION out to list them.</source>
        <translation>%1 hat keine Aktion %2. Ohne ACTION werden sie aufgelistet.</translation>
    </message>
    <message>
        <source>Run one of the actions in the window&apos;s Asset menu</source>
        <translation>Eine Aktion aus dem Menü Asset des Fensters ausführen</translation>
    </message>
    <message>
        <source>Examples:
  modwright do couch.glb make-bike id=couch
  modwright do couch.glb rescale height=0.85 --dry-run
  modwright do my-mod --asset bike:falcon add-socket slot=flag position=0,0.5,-1</source>
        <translation>Beispiele:
  modwright do couch.glb make-bike id=couch
  modwright do couch.glb rescale height=0.85 --dry-run
  modwright do my-mod --asset bike:falcon add-socket slot=flag position=0,0.5,-1</translation>
    </message>
    <message>
        <source>The asset, unless PATH has only one</source>
        <translation>Das Asset, falls PATH mehrere hat</translation>
    </message>
    <message>
        <source>Leave it out to list the asset&apos;s actions</source>
        <translation>Weglassen, um die Aktionen des Assets aufzulisten</translation>
    </message>
    <message>
        <source>The action&apos;s arguments</source>
        <translation>Die Argumente der Aktion</translation>
    </message>
    <message>
        <source>Say what would change, and change nothing</source>
        <translation>Nur zeigen, was sich ändern würde</translation>
    </message>
    <message>
        <source>Such as datablock:DiscExplosion, unless PATH has only one asset</source>
        <translation>Etwa datablock:DiscExplosion, falls PATH mehrere Assets hat</translation>
    </message>
    <message>
        <source>%1 is no Tribes 2 effect.</source>
        <translation>%1 ist kein Tribes-2-Effekt.</translation>
    </message>
    <message>
        <source>And %1 more; --format json lists them all.</source>
        <translation>Und %1 weitere; --format json listet alle auf.</translation>
    </message>
    <message>
        <source>--seed must be a whole number.</source>
        <translation>--seed muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>The game does not create %1, so nothing plays. &quot;modwright check&quot; says why.</source>
        <translation>Das Spiel erzeugt %1 nicht, daher läuft nichts ab. &quot;modwright check&quot; nennt den Grund.</translation>
    </message>
    <message>
        <source>Print every particle of an effect at one moment</source>
        <translation>Alle Partikel eines Effekts zu einem Zeitpunkt ausgeben</translation>
    </message>
    <message>
        <source>Positions are in the engine&apos;s frame: metres, with +Z up. An emitter alone sits at the origin and points along +Z. Example:
  modwright effect simulate my-mod --asset datablock:Blast --time 0.5 --format json</source>
        <translation>Positionen gelten im System der Engine: Meter, +Z oben. Ein einzelner Emitter sitzt im Ursprung und zeigt nach +Z. Beispiel:
  modwright effect simulate my-mod --asset datablock:Blast --time 0.5 --format json</translation>
    </message>
    <message>
        <source>Since the effect started</source>
        <translation>Seit Beginn des Effekts</translation>
    </message>
    <message>
        <source>The same seed always gives the same particles (1)</source>
        <translation>Derselbe Seed ergibt stets dieselben Partikel (1)</translation>
    </message>
    <message>
        <source>Use the script&apos;s values, not those that survive the network</source>
        <translation>Die Werte des Skripts nehmen statt derer nach der Netzübertragung</translation>
    </message>
    <message>
        <source>What lies at a height of 0 (water for a splash, else ground)</source>
        <translation>Was auf Höhe 0 liegt (water bei einem Spritzer, sonst ground)</translation>
    </message>
    <message>
        <source>The mission&apos;s windVelocity (none; most stock missions have 1,0,0)</source>
        <translation>Die windVelocity der Mission (keine; die meisten Originalmissionen haben 1,0,0)</translation>
    </message>
    <message>
        <source>Write an effect and all that it needs as one script, in load order</source>
        <translation>Einen Effekt samt allem Nötigen als ein Skript in Ladereihenfolge schreiben</translation>
    </message>
    <message>
        <source>A new file; without it, the script is printed</source>
        <translation>Eine neue Datei; ohne sie wird das Skript ausgegeben</translation>
    </message>
    <message>
        <source>Also write the datablocks that the base game has</source>
        <translation>Auch die Datablocks des Basisspiels schreiben</translation>
    </message>
    <message>
        <source>Simulate and export Tribes 2 effects</source>
        <translation>Tribes-2-Effekte simulieren und exportieren</translation>
    </message>
    <message>
        <source>There is no archive %1.</source>
        <translation>Es gibt kein Archiv %1.</translation>
    </message>
    <message>
        <source>Files extracted to %1: %2</source>
        <translation>Nach %1 entpackte Dateien: %2</translation>
    </message>
    <message>
        <source>Unpack a zip or vl2, to edit it</source>
        <translation>Ein Zip oder vl2 zum Bearbeiten entpacken</translation>
    </message>
    <message>
        <source>Example:
  modwright extract my-mod.zip -o my-mod</source>
        <translation>Beispiel:
  modwright extract my-mod.zip -o my-mod</translation>
    </message>
    <message>
        <source>A zip or vl2</source>
        <translation>Ein Zip oder vl2</translation>
    </message>
    <message>
        <source>A new or empty folder</source>
        <translation>Ein neuer oder leerer Ordner</translation>
    </message>
    <message>
        <source>Would fix %1. Errors left: %2. Warnings left: %3.</source>
        <translation>Würde %1 korrigieren. Übrige Fehler: %2. Übrige Warnungen: %3.</translation>
    </message>
    <message>
        <source>Fixed %1. Errors left: %2. Warnings left: %3.</source>
        <translation>Korrigiert: %1. Übrige Fehler: %2. Übrige Warnungen: %3.</translation>
    </message>
    <message>
        <source>Fixes that have to guess were left out (%1). See them with --suggested --dry-run.</source>
        <translation>Korrekturen, die raten müssen, wurden ausgelassen (%1). --suggested --dry-run zeigt sie.</translation>
    </message>
    <message>
        <source>Apply the safe fixes</source>
        <translation>Die sicheren Korrekturen anwenden</translation>
    </message>
    <message>
        <source>A safe fix invents no value and deletes no file. Exits with 1 if errors are left.</source>
        <translation>Eine sichere Korrektur erfindet keinen Wert und löscht keine Datei. Endet mit 1, wenn Fehler bleiben.</translation>
    </message>
    <message>
        <source>Only this asset&apos;s findings</source>
        <translation>Nur Befunde dieses Assets</translation>
    </message>
    <message>
        <source>Only this rule&apos;s findings. May be repeated</source>
        <translation>Nur Befunde dieser Regel. Wiederholbar</translation>
    </message>
    <message>
        <source>Print a diff and change nothing</source>
        <translation>Ein Diff ausgeben und nichts ändern</translation>
    </message>
    <message>
        <source>Also apply fixes that guess, such as where a missing socket goes</source>
        <translation>Auch Korrekturen anwenden, die raten, etwa den Ort eines fehlenden Sockets</translation>
    </message>
    <message>
        <source>%1 is not a file.</source>
        <translation>%1 ist keine Datei.</translation>
    </message>
    <message>
        <source>The output&apos;s name must end in .glb.</source>
        <translation>Der Name der Ausgabe muss auf .glb enden.</translation>
    </message>
    <message>
        <source>The output would replace the original. Give it another name.</source>
        <translation>Die Ausgabe würde das Original ersetzen. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Convert a model to a plain GLB</source>
        <translation>Ein Modell in eine einfache GLB umwandeln</translation>
    </message>
    <message>
        <source>The result is in metres with +Y up, and has its textures inside it. Example:
  modwright import drone.fbx -o models/drone.glb --triangles 3000</source>
        <translation>Das Ergebnis ist in Metern, mit +Y oben, und enthält seine Texturen. Beispiel:
  modwright import drone.fbx -o models/drone.glb --triangles 3000</translation>
    </message>
    <message>
        <source>A glTF, GLB, FBX, OBJ, DAE, STL or PLY file</source>
        <translation>Eine glTF-, GLB-, FBX-, OBJ-, DAE-, STL- oder PLY-Datei</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Die zu schreibende Datei</translation>
    </message>
    <message>
        <source>Multiplies the size, after the file&apos;s own unit</source>
        <translation>Multipliziert die Größe, nach der Einheit der Datei</translation>
    </message>
    <message>
        <source>The file&apos;s up axis, where it is unstated or wrong</source>
        <translation>Die Hochachse der Datei, falls sie fehlt oder falsch ist</translation>
    </message>
    <message>
        <source>Reduce to at most this many</source>
        <translation>Auf höchstens so viele reduzieren</translation>
    </message>
    <message>
        <source>There is no asset here.</source>
        <translation>Hier gibt es kein Asset.</translation>
    </message>
    <message>
        <source>List assets with their fields and facts</source>
        <translation>Assets mit ihren Feldern und Daten auflisten</translation>
    </message>
    <message>
        <source>The fields&apos; names are those that &quot;modwright set&quot; takes.</source>
        <translation>Die Feldnamen sind die, die &quot;modwright set&quot; annimmt.</translation>
    </message>
    <message>
        <source>Only this asset, such as bike:falcon</source>
        <translation>Nur dieses Asset, etwa bike:falcon</translation>
    </message>
    <message>
        <source>Only the models of this pack</source>
        <translation>Nur Modelle dieses Pakets</translation>
    </message>
    <message>
        <source>Only the models of this kind</source>
        <translation>Nur Modelle dieser Art</translation>
    </message>
    <message>
        <source>No more than this many</source>
        <translation>Höchstens so viele</translation>
    </message>
    <message>
        <source>No models</source>
        <translation>Keine Modelle</translation>
    </message>
    <message>
        <source>There is no pack %1. The packs are %2.</source>
        <translation>Es gibt kein Paket %1. Die Pakete sind %2.</translation>
    </message>
    <message>
        <source>%1 matches, but has no row. %2</source>
        <translation>%1 passt, hat aber keine Zeile. %2</translation>
    </message>
    <message>
        <source>%1 is not the file in its receipt.</source>
        <translation>%1 ist nicht die Datei aus dem Herkunftsnachweis.</translation>
    </message>
    <message>
        <source>%1 has no row. %2</source>
        <translation>%1 hat keine Zeile. %2</translation>
    </message>
    <message>
        <source>%1 [%2]</source>
        <translation>%1 [%2]</translation>
    </message>
    <message>
        <source>Find, keep and use the models of an art library</source>
        <translation>Modelle einer Art-Bibliothek finden, pflegen und nutzen</translation>
    </message>
    <message>
        <source>List every model with its real size, and verify every hash</source>
        <translation>Alle Modelle mit realer Größe auflisten und alle Hashes prüfen</translation>
    </message>
    <message>
        <source>A size that starts with ~ is typical, not declared.</source>
        <translation>Eine Größe mit ~ davor ist typisch, nicht angegeben.</translation>
    </message>
    <message>
        <source>Find models by name, id, tags and description, best first</source>
        <translation>Modelle nach Name, ID, Tags und Beschreibung finden, beste zuerst</translation>
    </message>
    <message>
        <source>A model must have them all; a typo is forgiven</source>
        <translation>Ein Modell muss alle enthalten; ein Tippfehler wird verziehen</translation>
    </message>
    <message>
        <source>Give one model&apos;s row</source>
        <translation>Die Zeile eines Modells ausgeben</translation>
    </message>
    <message>
        <source>%1 is one of the library&apos;s own files. Choose another name.</source>
        <translation>%1 ist eine Datei der Bibliothek selbst. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 is not from this library.</source>
        <translation>%1 stammt nicht aus dieser Bibliothek.</translation>
    </message>
    <message>
        <source>There is nothing to credit, so no file was written.</source>
        <translation>Es gibt niemanden zu nennen, daher wurde keine Datei geschrieben.</translation>
    </message>
    <message>
        <source>An export is a GLB, so %1 must end in .glb.</source>
        <translation>Ein Export ist eine GLB, daher muss %1 auf .glb enden.</translation>
    </message>
    <message>
        <source>There is no starter %1. Leave STARTER out to list them.</source>
        <translation>Es gibt keine Vorlage %1. Ohne STARTER werden sie aufgelistet.</translation>
    </message>
    <message>
        <source>Write the attribution for a library, or for a mod&apos;s models from it</source>
        <translation>Die Namensnennung für eine Bibliothek oder die Modelle eines Mods daraus schreiben</translation>
    </message>
    <message>
        <source>Credit only the models that this mod has</source>
        <translation>Nur die Modelle dieses Mods nennen</translation>
    </message>
    <message>
        <source>Write the text to a file</source>
        <translation>Den Text in eine Datei schreiben</translation>
    </message>
    <message>
        <source>Write an item as a plain GLB at its real size, with its credit</source>
        <translation>Ein Objekt als einfache GLB in realer Größe mit Namensnennung schreiben</translation>
    </message>
    <message>
        <source>The GLB to write</source>
        <translation>Die zu schreibende GLB</translation>
    </message>
    <message>
        <source>Export an item into a mod, and start an asset from it</source>
        <translation>Ein Objekt in einen Mod exportieren und daraus ein Asset anlegen</translation>
    </message>
    <message>
        <source>Example:
  modwright library use art village/hand-cart my-mod make-bike id=cart</source>
        <translation>Beispiel:
  modwright library use art village/hand-cart my-mod make-bike id=cart</translation>
    </message>
    <message>
        <source>The mod&apos;s folder; made if it is missing</source>
        <translation>Der Ordner des Mods; wird bei Bedarf angelegt</translation>
    </message>
    <message>
        <source>Leave it out to list the starters</source>
        <translation>Weglassen, um die Vorlagen aufzulisten</translation>
    </message>
    <message>
        <source>The starter&apos;s arguments</source>
        <translation>Die Argumente der Vorlage</translation>
    </message>
    <message>
        <source>Where the model goes in the mod (models/&lt;item&gt;.glb)</source>
        <translation>Ort des Modells im Mod (models/&lt;item&gt;.glb)</translation>
    </message>
    <message>
        <source>%1 holds no library: there is no packs/&lt;pack&gt;/PROVENANCE.json.</source>
        <translation>%1 enthält keine Bibliothek: Es gibt kein packs/&lt;pack&gt;/PROVENANCE.json.</translation>
    </message>
    <message>
        <source>%1 holds several libraries. Name one of %2.</source>
        <translation>%1 enthält mehrere Bibliotheken. Nennen Sie eine von %2.</translation>
    </message>
    <message>
        <source>%1: %2: %3 [%4]</source>
        <translation>%1: %2: %3 [%4]</translation>
    </message>
    <message>
        <source>The item, as &lt;pack&gt;/&lt;item&gt;</source>
        <translation>Das Objekt als &lt;pack&gt;/&lt;item&gt;</translation>
    </message>
    <message>
        <source>%1 is not a folder. Name the library first, and then what to add.</source>
        <translation>%1 ist kein Ordner. Nennen Sie zuerst die Bibliothek, dann das Hinzuzufügende.</translation>
    </message>
    <message>
        <source>Added %1</source>
        <translation>%1 hinzugefügt</translation>
    </message>
    <message>
        <source>Orphaned: %1</source>
        <translation>Verwaist: %1</translation>
    </message>
    <message>
        <source>Out of date: %1</source>
        <translation>Veraltet: %1</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>The library has errors, so its catalog would be wrong. Nothing was written.</source>
        <translation>Die Bibliothek hat Fehler, ihr Katalog wäre also falsch. Nichts wurde geschrieben.</translation>
    </message>
    <message>
        <source>%1 was not written by Modwright, so it was left alone. Move it away to have it generated.</source>
        <translation>%1 stammt nicht von Modwright und blieb unberührt. Verschieben Sie die Datei, damit sie generiert wird.</translation>
    </message>
    <message>
        <source>No file of %1 differs from its receipt.</source>
        <translation>Keine Datei von %1 weicht vom Herkunftsnachweis ab.</translation>
    </message>
    <message>
        <source>Add files, a folder or a zip to a new or existing pack</source>
        <translation>Dateien, einen Ordner oder ein Zip zu einem neuen oder bestehenden Paket hinzufügen</translation>
    </message>
    <message>
        <source>FBX, OBJ, DAE, STL and PLY are converted to GLB. Example:
  modwright library add art interiors.zip --pack interiors --creator Quaternius \
      --license CC0-1.0 --kind furniture --metres-per-unit 0.54</source>
        <translation>FBX, OBJ, DAE, STL und PLY werden in GLB umgewandelt. Beispiel:
  modwright library add art interiors.zip --pack interiors --creator Quaternius \
      --license CC0-1.0 --kind furniture --metres-per-unit 0.54</translation>
    </message>
    <message>
        <source>The library&apos;s folder; made if it is missing</source>
        <translation>Der Ordner der Bibliothek; wird bei Bedarf angelegt</translation>
    </message>
    <message>
        <source>Model files, folders or zips</source>
        <translation>Modelldateien, Ordner oder Zips</translation>
    </message>
    <message>
        <source>%1 It is %2.</source>
        <translation>%1 Es ist %2.</translation>
    </message>
    <message>
        <source>Change an item&apos;s id, also where it is reused</source>
        <translation>Die ID eines Objekts ändern, auch wo es wiederverwendet wird</translation>
    </message>
    <message>
        <source>The new id, without the pack&apos;s</source>
        <translation>Die neue ID, ohne die des Pakets</translation>
    </message>
    <message>
        <source>Put another file in an item&apos;s place</source>
        <translation>Ein Objekt durch eine andere Datei ersetzen</translation>
    </message>
    <message>
        <source>The new model</source>
        <translation>Das neue Modell</translation>
    </message>
    <message>
        <source>Of the new file</source>
        <translation>Der neuen Datei</translation>
    </message>
    <message>
        <source>Who made it, unless it is an adaptation of the old model</source>
        <translation>Der Urheber, sofern es keine Bearbeitung des alten Modells ist</translation>
    </message>
    <message>
        <source>The download that it came in</source>
        <translation>Der Download, aus dem es stammt</translation>
    </message>
    <message>
        <source>Remove an item and its files</source>
        <translation>Ein Objekt und seine Dateien entfernen</translation>
    </message>
    <message>
        <source>Remove only its entry</source>
        <translation>Nur seinen Eintrag entfernen</translation>
    </message>
    <message>
        <source>Record the hash of one item&apos;s changed file</source>
        <translation>Den Hash der geänderten Datei eines Objekts eintragen</translation>
    </message>
    <message>
        <source>What was changed</source>
        <translation>Was geändert wurde</translation>
    </message>
    <message>
        <source>Write catalog.js and the URL modules, and remove orphaned ones</source>
        <translation>catalog.js und die URL-Module schreiben, verwaiste entfernen</translation>
    </message>
    <message>
        <source>Write nothing, and fail if any is out of date</source>
        <translation>Nichts schreiben; fehlschlagen, wenn etwas veraltet ist</translation>
    </message>
    <message>
        <source>Whether text is coloured (auto: on a terminal, unless NO_COLOR is set)</source>
        <translation>Ob Text farbig ist (auto: im Terminal, sofern NO_COLOR nicht gesetzt ist)</translation>
    </message>
    <message>
        <source>Marks taken over: %1</source>
        <translation>Übernommene Markierungen: %1</translation>
    </message>
    <message>
        <source>Mark an asset as approved or needing work</source>
        <translation>Ein Asset als freigegeben oder zu überarbeiten markieren</translation>
    </message>
    <message>
        <source>Marks are kept in your own data folder, and lapse when their asset changes. Examples:
  modwright mark mod-1.1.zip --asset bike:falcon --as needs-work --comment &quot;Seat too low&quot;
  modwright mark mod-1.2.zip --from mod-1.1.zip</source>
        <translation>Markierungen liegen in Ihrem Datenordner und verfallen, wenn sich ihr Asset ändert. Beispiele:
  modwright mark mod-1.1.zip --asset bike:falcon --as needs-work --comment &quot;Sitz zu tief&quot;
  modwright mark mod-1.2.zip --from mod-1.1.zip</translation>
    </message>
    <message>
        <source>The mark</source>
        <translation>Die Markierung</translation>
    </message>
    <message>
        <source>What the author should know</source>
        <translation>Was der Autor wissen sollte</translation>
    </message>
    <message>
        <source>Take over the marks made on another folder or archive</source>
        <translation>Markierungen eines anderen Ordners oder Archivs übernehmen</translation>
    </message>
    <message>
        <source>Give either --as or --from.</source>
        <translation>Geben Sie entweder --as oder --from an.</translation>
    </message>
    <message>
        <source>The folder to write into; made if it is missing</source>
        <translation>Der Zielordner; wird bei Bedarf angelegt</translation>
    </message>
    <message>
        <source>Changed %1</source>
        <translation>%1 geändert</translation>
    </message>
    <message>
        <source>Created %1</source>
        <translation>%1 erstellt</translation>
    </message>
    <message>
        <source>Write the examples, or a valid starter asset</source>
        <translation>Die Beispiele oder ein gültiges Start-Asset schreiben</translation>
    </message>
    <message>
        <source>Write the example mods, one folder for each kit</source>
        <translation>Die Beispiel-Mods schreiben, einen Ordner je Kit</translation>
    </message>
    <message>
        <source>Write mods with deliberate mistakes instead</source>
        <translation>Stattdessen Mods mit absichtlichen Fehlern schreiben</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Open a mod in the window</source>
        <translation>Einen Mod im Fenster öffnen</translation>
    </message>
    <message>
        <source>Say whether a mod can ship, with its marks, budgets and unused files</source>
        <translation>Zeigen, ob ein Mod auslieferbar ist, mit Markierungen, Budgets und ungenutzten Dateien</translation>
    </message>
    <message>
        <source>Exits with 1 if there is an error. Example:
  modwright overview my-mod.zip</source>
        <translation>Endet bei einem Fehler mit 1. Beispiel:
  modwright overview my-mod.zip</translation>
    </message>
    <message>
        <source>Left out %1: %2</source>
        <translation>%1 ausgelassen: %2</translation>
    </message>
    <message>
        <source>Credits are in %1</source>
        <translation>Die Namensnennung steht in %1</translation>
    </message>
    <message>
        <source>Nothing was written, since there are errors. --force packs all the same.</source>
        <translation>Wegen Fehlern wurde nichts geschrieben. --force packt trotzdem.</translation>
    </message>
    <message>
        <source>Wrote %1 (%2), with files: %3</source>
        <translation>%1 geschrieben (%2), Dateien: %3</translation>
    </message>
    <message>
        <source>Would write %1 (%2 unpacked), with files: %3</source>
        <translation>Würde %1 schreiben (%2 entpackt), Dateien: %3</translation>
    </message>
    <message>
        <source>Packing and checking: %1 of %2</source>
        <translation>Packen und prüfen: %1 von %2</translation>
    </message>
    <message>
        <source>Write the zip or vl2 of a release</source>
        <translation>Das Zip oder vl2 eines Releases schreiben</translation>
    </message>
    <message>
        <source>Entries are dated by SOURCE_DATE_EPOCH, or else by the newest file. Example:
  modwright pack my-mod -o dist/my-mod-1.2.zip</source>
        <translation>Einträge werden nach SOURCE_DATE_EPOCH datiert, sonst nach der neuesten Datei. Beispiel:
  modwright pack my-mod -o dist/my-mod-1.2.zip</translation>
    </message>
    <message>
        <source>The zip or vl2 to write</source>
        <translation>Das zu schreibende Zip oder vl2</translation>
    </message>
    <message>
        <source>Write it even if there are errors</source>
        <translation>Auch bei Fehlern schreiben</translation>
    </message>
    <message>
        <source>Only list what would be left out</source>
        <translation>Nur auflisten, was ausgelassen würde</translation>
    </message>
    <message>
        <source>Checking: %1 of %2 assets</source>
        <translation>Prüfe: %1 von %2 Assets</translation>
    </message>
    <message>
        <source>Give a Unity GUID in both of its forms</source>
        <translation>Eine Unity-GUID in beiden Formen ausgeben</translation>
    </message>
    <message>
        <source>32 hex digits, or four integers as a,b,c,d</source>
        <translation>32 Hexziffern oder vier Ganzzahlen als a,b,c,d</translation>
    </message>
    <message>
        <source>Count the waves and projectiles of one attack</source>
        <translation>Wellen und Projektile eines Angriffs zählen</translation>
    </message>
    <message>
        <source>Defenders that the attack kills</source>
        <translation>Verteidiger, die der Angriff tötet</translation>
    </message>
    <message>
        <source>Pawns in the attacking squad</source>
        <translation>Pawns im angreifenden Trupp</translation>
    </message>
    <message>
        <source>--kills must be a whole number of at least 0, and --pawns one of at least 1.</source>
        <translation>--kills muss eine ganze Zahl ab 0 sein, --pawns eine ab 1.</translation>
    </message>
    <message>
        <source>Waves: %1</source>
        <translation>Wellen: %1</translation>
    </message>
    <message>
        <source>Projectiles: %1</source>
        <translation>Projektile: %1</translation>
    </message>
    <message>
        <source>There is no *.munition.json recipe here.</source>
        <translation>Hier gibt es kein *.munition.json-Rezept.</translation>
    </message>
    <message>
        <source>%1: %2 [%3]</source>
        <translation>%1: %2 [%3]</translation>
    </message>
    <message>
        <source>Wrote %1, with %2 triangles.</source>
        <translation>%1 geschrieben, mit %2 Dreiecken.</translation>
    </message>
    <message>
        <source>Write the reduced model, and the values for the game&apos;s Projectile Lab</source>
        <translation>Das reduzierte Modell und die Werte für das Projectile Lab des Spiels schreiben</translation>
    </message>
    <message>
        <source>The bake itself needs the game&apos;s Unity SDK.</source>
        <translation>Der Bake selbst braucht das Unity-SDK des Spiels.</translation>
    </message>
    <message>
        <source>A *.munition.json file, or a mod</source>
        <translation>Eine *.munition.json-Datei oder ein Mod</translation>
    </message>
    <message>
        <source>The folder to write into</source>
        <translation>Der Zielordner</translation>
    </message>
    <message>
        <source>The munition, where RECIPE is a mod with several</source>
        <translation>Die Munition, wenn RECIPE ein Mod mit mehreren ist</translation>
    </message>
    <message>
        <source>No projectile</source>
        <translation>Kein Projektil</translation>
    </message>
    <message>
        <source>Prepare and wire Humankind munitions</source>
        <translation>Humankind-Munition vorbereiten und zuweisen</translation>
    </message>
    <message>
        <source>List each projectile with the pawns that fire it</source>
        <translation>Jedes Projektil mit den Pawns auflisten, die es abfeuern</translation>
    </message>
    <message>
        <source>List the known donors and their verdicts</source>
        <translation>Bekannte Spender und ihre Urteile auflisten</translation>
    </message>
    <message>
        <source>There is no view %1. The choices are %2.</source>
        <translation>Es gibt keine Ansicht %1. Zur Wahl stehen %2.</translation>
    </message>
    <message>
        <source>modwright-studio stopped before the picture was written.</source>
        <translation>modwright-studio endete, bevor das Bild geschrieben war.</translation>
    </message>
    <message>
        <source>Draw an asset to a PNG or JPEG, with or without a display</source>
        <translation>Ein Asset als PNG oder JPEG zeichnen, mit oder ohne Display</translation>
    </message>
    <message>
        <source>Example:
  modwright render my-mod --asset bike:falcon -o falcon.png --preview look=ai1</source>
        <translation>Beispiel:
  modwright render my-mod --asset bike:falcon -o falcon.png --preview look=ai1</translation>
    </message>
    <message>
        <source>A JPEG if it ends in .jpg. Missing folders are made</source>
        <translation>Ein JPEG bei Endung .jpg. Fehlende Ordner werden angelegt</translation>
    </message>
    <message>
        <source>In pixels (1280x720, or the view&apos;s own size)</source>
        <translation>In Pixeln (1280x720 oder die Größe der Ansicht)</translation>
    </message>
    <message>
        <source>front, side, top or iso (the default), or one of the asset&apos;s own: a bike has chase, viewer and thumbnail</source>
        <translation>front, side, top oder iso (Standard) oder eine des Assets: Ein Bike hat chase, viewer und thumbnail</translation>
    </message>
    <message>
        <source>The moment to draw, for an asset that moves (one that shows it well)</source>
        <translation>Der zu zeichnende Zeitpunkt bei bewegten Assets (einer, der es gut zeigt)</translation>
    </message>
    <message>
        <source>Leave out sockets, colliders, labels and the grid</source>
        <translation>Sockets, Collider, Beschriftungen und Raster weglassen</translation>
    </message>
    <message>
        <source>A choice from the viewport&apos;s toolbar. May be repeated</source>
        <translation>Eine Auswahl aus der Leiste des Viewports. Wiederholbar</translation>
    </message>
    <message>
        <source>Put an asset, or the model at a path, on a socket. May be repeated</source>
        <translation>Ein Asset oder das Modell unter einem Pfad auf einen Socket setzen. Wiederholbar</translation>
    </message>
    <message>
        <source>The background (dark)</source>
        <translation>Der Hintergrund (dark)</translation>
    </message>
    <message>
        <source>--size must be like 1280x720, with sides from 1 to %1.</source>
        <translation>--size muss die Form 1280x720 haben, mit Seiten von 1 bis %1.</translation>
    </message>
    <message>
        <source>The report has no pictures. %1</source>
        <translation>Der Bericht hat keine Bilder. %1</translation>
    </message>
    <message>
        <source>Write a review as one HTML page, to send or print</source>
        <translation>Eine Begutachtung als HTML-Seite zum Senden oder Drucken schreiben</translation>
    </message>
    <message>
        <source>Writes the page, then exits with 1 if the mod has an error. Example:
  modwright report mod-1.2.zip -o review.html --against mod-1.1.zip</source>
        <translation>Schreibt die Seite und endet mit 1, wenn der Mod einen Fehler hat. Beispiel:
  modwright report mod-1.2.zip -o review.html --against mod-1.1.zip</translation>
    </message>
    <message>
        <source>Missing folders are made</source>
        <translation>Fehlende Ordner werden angelegt</translation>
    </message>
    <message>
        <source>Add what changed since this version</source>
        <translation>Änderungen seit dieser Version anfügen</translation>
    </message>
    <message>
        <source>Leave the pictures out</source>
        <translation>Die Bilder weglassen</translation>
    </message>
    <message>
        <source>The report would replace %1. Give -o another name.</source>
        <translation>Der Bericht würde %1 ersetzen. Geben Sie bei -o einen anderen Namen an.</translation>
    </message>
    <message>
        <source>List the rules, or explain one</source>
        <translation>Die Regeln auflisten oder eine erklären</translation>
    </message>
    <message>
        <source>A rule, such as bike.socket-missing</source>
        <translation>Eine Regel, etwa bike.socket-missing</translation>
    </message>
    <message>
        <source>%1 cannot be set. %2: %3</source>
        <translation>%1 lässt sich nicht setzen. %2: %3</translation>
    </message>
    <message>
        <source>Change fields in place, and no other byte</source>
        <translation>Felder direkt ändern und sonst kein Byte</translation>
    </message>
    <message>
        <source>Either every value is set, or none. An empty value unsets an optional field. Example:
  modwright set my-mod --asset bike:falcon physics.massKg=130 sockets.seat=0,0.1,-0.2</source>
        <translation>Entweder werden alle Werte gesetzt oder keiner. Ein leerer Wert entfernt ein optionales Feld. Beispiel:
  modwright set my-mod --asset bike:falcon physics.massKg=130 sockets.seat=0,0.1,-0.2</translation>
    </message>
    <message>
        <source>&quot;modwright info&quot; lists the fields</source>
        <translation>&quot;modwright info&quot; listet die Felder auf</translation>
    </message>
    <message>
        <source>This needs modwright-studio, which is not installed. Install that package, or build with MODWRIGHT_STUDIO on.</source>
        <translation>Dafür wird modwright-studio gebraucht, das nicht installiert ist. Installieren Sie das Paket oder bauen Sie mit eingeschaltetem MODWRIGHT_STUDIO.</translation>
    </message>
    <message>
        <source>The game under the mod; read, never written. May be repeated</source>
        <translation>Das Spiel unter dem Mod; wird nur gelesen. Wiederholbar</translation>
    </message>
    <message>
        <source>A contract for the models, or a shipped one: %1. May be repeated</source>
        <translation>Ein Vertrag für die Modelle oder ein mitgelieferter: %1. Wiederholbar</translation>
    </message>
    <message>
        <source>Deleted %1</source>
        <translation>%1 gelöscht</translation>
    </message>
    <message>
        <source>%1 is not of the form NAME=VALUE.</source>
        <translation>%1 hat nicht die Form NAME=VALUE.</translation>
    </message>
    <message>
        <source>No waivers</source>
        <translation>Keine Ausnahmen</translation>
    </message>
    <message>
        <source>List, add or remove the waivers in modwright.json</source>
        <translation>Ausnahmen in modwright.json auflisten, hinzufügen oder entfernen</translation>
    </message>
    <message>
        <source>With no options, it lists them. Examples:
  modwright waive my-mod --rule bike.seat-ignored --asset bike:kite --reason &quot;No rider&quot;
  modwright waive my-mod --path drafts --reason &quot;Not finished&quot;</source>
        <translation>Ohne Optionen werden sie aufgelistet. Beispiele:
  modwright waive my-mod --rule bike.seat-ignored --asset bike:kite --reason &quot;Kein Fahrer&quot;
  modwright waive my-mod --path drafts --reason &quot;Nicht fertig&quot;</translation>
    </message>
    <message>
        <source>Only this rule</source>
        <translation>Nur diese Regel</translation>
    </message>
    <message>
        <source>Only this file, folder or pattern, from the mod&apos;s root</source>
        <translation>Nur diese Datei, dieser Ordner oder dieses Muster, ab dem Stammordner des Mods</translation>
    </message>
    <message>
        <source>Only this asset</source>
        <translation>Nur dieses Asset</translation>
    </message>
    <message>
        <source>What its findings become (off)</source>
        <translation>Wozu die Befunde werden (off)</translation>
    </message>
    <message>
        <source>Why, for whoever reviews the mod</source>
        <translation>Der Grund, für die Begutachtung des Mods</translation>
    </message>
    <message>
        <source>Remove the waiver with this rule, path and asset</source>
        <translation>Die Ausnahme mit dieser Regel, diesem Pfad und Asset entfernen</translation>
    </message>
    <message>
        <source>There is no display to open the window on. &quot;modwright check&quot; and &quot;modwright render&quot; need none.</source>
        <translation>Es gibt kein Display für das Fenster. &quot;modwright check&quot; und &quot;modwright render&quot; brauchen keines.</translation>
    </message>
    <message>
        <source>This asset has no preview choices.</source>
        <translation>Dieses Asset hat keine Vorschauoptionen.</translation>
    </message>
    <message>
        <source>There is no preview %1. The choices are %2.</source>
        <translation>Es gibt keine Vorschau %1. Zur Wahl stehen %2.</translation>
    </message>
    <message>
        <source>The motion lasts %1 s, so the picture shows its end. %2</source>
        <translation>Die Bewegung dauert %1 s, daher zeigt das Bild ihr Ende. %2</translation>
    </message>
    <message>
        <source>There is nothing to draw. %1</source>
        <translation>Es gibt nichts zu zeichnen. %1</translation>
    </message>
    <message>
        <source>above %1 and at most %2</source>
        <translation>über %1 und bis %2</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>von %1 bis %2</translation>
    </message>
    <message>
        <source>above %1</source>
        <translation>über %1</translation>
    </message>
    <message>
        <source>of at least %1</source>
        <translation>ab %1</translation>
    </message>
    <message>
        <source>a number %1</source>
        <translation>eine Zahl %1</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>three numbers %1, as x,y,z</source>
        <translation>drei Zahlen %1, als x,y,z</translation>
    </message>
    <message>
        <source>three numbers, as x,y,z</source>
        <translation>drei Zahlen, als x,y,z</translation>
    </message>
    <message>
        <source>a colour written as #RRGGBB</source>
        <translation>eine Farbe der Form #RRGGBB</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>eines von %1</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>ein Wert</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a list of names, with commas between them</source>
        <translation>eine Liste von Namen, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>a JSON object, such as {&quot;key&quot;: &quot;value&quot;}</source>
        <translation>ein JSON-Objekt wie {&quot;key&quot;: &quot;value&quot;}</translation>
    </message>
    <message>
        <source>the path of a file</source>
        <translation>der Pfad einer Datei</translation>
    </message>
    <message>
        <source>the path of a folder</source>
        <translation>der Pfad eines Ordners</translation>
    </message>
    <message>
        <source>text of at least one character</source>
        <translation>Text mit mindestens einem Zeichen</translation>
    </message>
    <message>
        <source>%1 cannot be %2. It must be %3.</source>
        <translation>%1 darf nicht %2 sein. Verlangt: %3.</translation>
    </message>
    <message>
        <source>Rename it to %1</source>
        <translation>In %1 umbenennen</translation>
    </message>
    <message>
        <source>No material in use is named %1, and %2 needs one.</source>
        <translation>Kein verwendetes Material heißt %1, aber %2 braucht eines.</translation>
    </message>
    <message>
        <source>No animation is named %1, and %2 needs one.</source>
        <translation>Keine Animation heißt %1, aber %2 braucht eine.</translation>
    </message>
    <message>
        <source>Add one, or rename one that is there.</source>
        <translation>Legen Sie es an oder benennen Sie Vorhandenes um.</translation>
    </message>
    <message>
        <source>%1 One is named %2.</source>
        <translation>%1 Vorhanden ist der Name %2.</translation>
    </message>
    <message>
        <source>Spell it exactly as the contract does.</source>
        <translation>Schreiben Sie es genau wie im Vertrag.</translation>
    </message>
    <message>
        <source>A material is named %2, which %1 does not allow.</source>
        <translation>Ein Material heißt %2, was %1 nicht erlaubt.</translation>
    </message>
    <message>
        <source>An animation is named %2, which %1 does not allow.</source>
        <translation>Eine Animation heißt %2, was %1 nicht erlaubt.</translation>
    </message>
    <message>
        <source>It allows %1.</source>
        <translation>Erlaubt: %1.</translation>
    </message>
    <message>
        <source>The model&apos;s size is %1 m, and %2 wants it %3.</source>
        <translation>Das Modell misst %1 m, aber %2 verlangt %3.</translation>
    </message>
    <message>
        <source>%1 lies far from the rest. Delete it if it is a leftover.</source>
        <translation>%1 liegt weit abseits. Löschen Sie es, falls es ein Überbleibsel ist.</translation>
    </message>
    <message>
        <source>It would fit if scaled by %1, so its units are probably wrong. Use the repair &quot;rescale factor=%1&quot;.</source>
        <translation>Mit %1 skaliert würde es passen, die Einheit ist also wohl falsch. Nutzen Sie die Reparatur &quot;rescale factor=%1&quot;.</translation>
    </message>
    <message>
        <source>It would fit with Y and Z swapped. Tick +Y Up in Blender&apos;s exporter, or use the repair z-up-to-y-up.</source>
        <translation>Mit vertauschtem Y und Z würde es passen. Aktivieren Sie +Y Up in Blenders Exporter oder nutzen Sie die Reparatur z-up-to-y-up.</translation>
    </message>
    <message>
        <source>It would fit if turned by a quarter: its front belongs at +Z.</source>
        <translation>Mit einer Vierteldrehung würde es passen: Die Vorderseite gehört nach +Z.</translation>
    </message>
    <message>
        <source>The nearest width, height and length that fit are %1.</source>
        <translation>Die nächste passende Breite, Höhe und Länge ist %1.</translation>
    </message>
    <message>
        <source>The model runs from %1 to %2, so it must move by %3 to have its origin where %4 wants it.</source>
        <translation>Das Modell reicht von %1 bis %2 und muss um %3 verschoben werden, damit sein Ursprung liegt, wo %4 ihn verlangt.</translation>
    </message>
    <message>
        <source>In Blender, move all objects together. Its Z is glTF&apos;s Y. Or use the repair move-origin.</source>
        <translation>Verschieben Sie in Blender alle Objekte gemeinsam. Dessen Z ist das Y von glTF. Oder nutzen Sie die Reparatur move-origin.</translation>
    </message>
    <message>
        <source>Move the model</source>
        <translation>Modell verschieben</translation>
    </message>
    <message>
        <source>Only PNG and JPEG images were counted against the %1 of %2.</source>
        <translation>Auf das Budget %1, das %2 setzt, wurden nur PNG- und JPEG-Bilder angerechnet.</translation>
    </message>
    <message>
        <source>%1 bytes (%2)</source>
        <translation>%1 Bytes (%2)</translation>
    </message>
    <message>
        <source>%1: %2, and %3 allows %4 (budget.%5).</source>
        <translation>%1: %2, aber %3 erlaubt %4 (budget.%5).</translation>
    </message>
    <message>
        <source>The model has %1, and %2 forbids %3.</source>
        <translation>Das Modell hat %1, und %2 verbietet %3.</translation>
    </message>
    <message>
        <source>%1 See %2.</source>
        <translation>%1 Siehe %2.</translation>
    </message>
    <message>
        <source>%1 See %2 and %3 more.</source>
        <translation>%1 Siehe %2 und %3 weitere.</translation>
    </message>
    <message>
        <source>Write it as a plain GLB</source>
        <translation>Als einfache GLB schreiben</translation>
    </message>
    <message>
        <source>The meshes could not be decoded, so what %1 says of their size and number was not checked.</source>
        <translation>Die Meshes ließen sich nicht dekodieren; was %1 zu ihrer Größe und Anzahl sagt, blieb daher ungeprüft.</translation>
    </message>
    <message>
        <source>the contract %1</source>
        <translation>der Vertrag %1</translation>
    </message>
    <message>
        <source>%1, at most %2</source>
        <translation>%1, höchstens %2</translation>
    </message>
    <message>
        <source>%1, with no fraction</source>
        <translation>%1, ohne Nachkommastellen</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>Decimate it, or use &quot;modwright import --triangles&quot;.</source>
        <translation>Reduzieren Sie es oder nutzen Sie &quot;modwright import --triangles&quot;.</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Vertices</translation>
    </message>
    <message>
        <source>Decimate it. Sharp edges and uv seams split vertices too.</source>
        <translation>Reduzieren Sie es. Auch scharfe Kanten und UV-Nähte teilen Vertices.</translation>
    </message>
    <message>
        <source>Draw calls</source>
        <translation>Draw Calls</translation>
    </message>
    <message>
        <source>Join the objects that share a material.</source>
        <translation>Vereinen Sie Objekte mit demselben Material.</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>Materialien</translation>
    </message>
    <message>
        <source>Merge materials, with one texture for their colours.</source>
        <translation>Führen Sie Materialien zusammen, mit einer Textur für ihre Farben.</translation>
    </message>
    <message>
        <source>Joints in a skin</source>
        <translation>Gelenke je Skin</translation>
    </message>
    <message>
        <source>Export only the deforming bones.</source>
        <translation>Exportieren Sie nur die verformenden Bones.</translation>
    </message>
    <message>
        <source>Texture side</source>
        <translation>Texturkante</translation>
    </message>
    <message>
        <source>Scale the image down, and export again.</source>
        <translation>Verkleinern Sie das Bild und exportieren Sie neu.</translation>
    </message>
    <message>
        <source>Texture RAM</source>
        <translation>Textur-RAM</translation>
    </message>
    <message>
        <source>Halving an image&apos;s sides saves three quarters of its memory.</source>
        <translation>Halbierte Seiten sparen drei Viertel des Speichers eines Bildes.</translation>
    </message>
    <message>
        <source>File size</source>
        <translation>Dateigröße</translation>
    </message>
    <message>
        <source>Make its textures smaller, or save them as JPEG.</source>
        <translation>Verkleinern Sie die Texturen oder speichern Sie sie als JPEG.</translation>
    </message>
    <message>
        <source>A contract cannot be understood</source>
        <translation>Ein Vertrag ist unverständlich</translation>
    </message>
    <message>
        <source>The clause with the fault is left out, so models are not held to it. The others still count.</source>
        <translation>Die fehlerhafte Klausel entfällt, Modelle werden also nicht daran gemessen. Die anderen gelten weiter.</translation>
    </message>
    <message>
        <source>A contract has a key that means nothing</source>
        <translation>Ein Vertrag hat einen bedeutungslosen Schlüssel</translation>
    </message>
    <message>
        <source>A slip for a known key is an error, since its clause is lost. Any other is a warning, and keys that start with $ or x- are your own.</source>
        <translation>Ein vertippter bekannter Schlüssel ist ein Fehler, da seine Klausel verloren geht. Jeder andere ist eine Warnung; Schlüssel, die mit $ oder x- beginnen, gehören Ihnen.</translation>
    </message>
    <message>
        <source>A contract covers no model</source>
        <translation>Ein Vertrag erfasst kein Modell</translation>
    </message>
    <message>
        <source>Its &quot;files&quot; count from the mod&apos;s root, and letter case matters.</source>
        <translation>Seine &quot;files&quot; gelten ab dem Stammordner des Mods, und Groß-/Kleinschreibung zählt.</translation>
    </message>
    <message>
        <source>A clause could not be checked</source>
        <translation>Eine Klausel ließ sich nicht prüfen</translation>
    </message>
    <message>
        <source>It needs meshes or images that Modwright cannot decode.</source>
        <translation>Sie braucht Meshes oder Bilder, die Modwright nicht dekodieren kann.</translation>
    </message>
    <message>
        <source>The export has no custom properties</source>
        <translation>Der Export hat keine eigenen Eigenschaften</translation>
    </message>
    <message>
        <source>Nodes have the names that the contract suggests, but none has a custom property. Blender leaves those out unless Include &gt; Custom Properties is ticked.</source>
        <translation>Knoten tragen die Namen, die der Vertrag vorschlägt, aber keiner hat eine eigene Eigenschaft. Blender lässt diese weg, wenn Include &gt; Custom Properties nicht aktiviert ist.</translation>
    </message>
    <message>
        <source>Too few nodes of a kind</source>
        <translation>Zu wenige Knoten einer Art</translation>
    </message>
    <message>
        <source>The default scene has fewer than the clause&apos;s &quot;min&quot;. A node with a slip in its name or tags is pointed out.</source>
        <translation>Die Standardszene hat weniger als das &quot;min&quot; der Klausel. Auf Knoten mit Tippfehler in Name oder Tags wird hingewiesen.</translation>
    </message>
    <message>
        <source>Too many nodes of a kind</source>
        <translation>Zu viele Knoten einer Art</translation>
    </message>
    <message>
        <source>The default scene has more than the clause&apos;s &quot;max&quot;. A duplicate keeps the custom properties of its original.</source>
        <translation>Die Standardszene hat mehr als das &quot;max&quot; der Klausel. Ein Duplikat behält die eigenen Eigenschaften des Originals.</translation>
    </message>
    <message>
        <source>A node is under the wrong parent</source>
        <translation>Ein Knoten hat den falschen Elternknoten</translation>
    </message>
    <message>
        <source>&quot;parent&quot; lists what may be directly above it, and &quot;under&quot; what must be somewhere above it.</source>
        <translation>&quot;parent&quot; nennt, was direkt über ihm stehen darf, &quot;under&quot;, was irgendwo über ihm stehen muss.</translation>
    </message>
    <message>
        <source>A node&apos;s mesh is not what is wanted</source>
        <translation>Das Mesh eines Knotens ist nicht wie verlangt</translation>
    </message>
    <message>
        <source>It has one where an empty is wanted, or lacks one, or the mesh is not the closed, convex, box-shaped or round solid that the game takes it for.</source>
        <translation>Er hat eines, wo ein Empty verlangt ist, oder keines, oder das Mesh ist nicht der geschlossene, konvexe, quaderförmige oder runde Körper, für den das Spiel es hält.</translation>
    </message>
    <message>
        <source>A node is named after no mesh</source>
        <translation>Ein Knoten ist nach keinem Mesh benannt</translation>
    </message>
    <message>
        <source>The game pairs the two by name, as Unreal does with UCX_Chair_00 and Chair.</source>
        <translation>Das Spiel ordnet beide über den Namen zu, wie Unreal bei UCX_Chair_00 und Chair.</translation>
    </message>
    <message>
        <source>A node&apos;s name is almost a special one</source>
        <translation>Ein Knotenname ist fast ein besonderer</translation>
    </message>
    <message>
        <source>But for letter case or two swapped letters, a clause would give it a role.</source>
        <translation>Ohne die abweichende Groß-/Kleinschreibung oder den Buchstabendreher gäbe ihm eine Klausel eine Rolle.</translation>
    </message>
    <message>
        <source>A node is out of place</source>
        <translation>Ein Knoten liegt am falschen Ort</translation>
    </message>
    <message>
        <source>It lies outside the box that the clause&apos;s &quot;position&quot; gives, in the scene&apos;s space.</source>
        <translation>Er liegt außerhalb des Quaders, den &quot;position&quot; der Klausel im Szenenraum angibt.</translation>
    </message>
    <message>
        <source>A custom property is absent or wrong</source>
        <translation>Eine eigene Eigenschaft fehlt oder ist falsch</translation>
    </message>
    <message>
        <source>The contract gives its type, and perhaps a range, a pattern or a list of values.</source>
        <translation>Der Vertrag nennt ihren Typ und eventuell einen Bereich, ein Muster oder eine Werteliste.</translation>
    </message>
    <message>
        <source>A collider has no usable shape or size</source>
        <translation>Ein Collider hat keine brauchbare Form oder Größe</translation>
    </message>
    <message>
        <source>Its shape must be box, sphere, cylinder or capsule, and its sizes positive numbers.</source>
        <translation>Seine Form muss box, sphere, cylinder oder capsule sein, seine Maße positive Zahlen.</translation>
    </message>
    <message>
        <source>A material is absent or not allowed</source>
        <translation>Ein Material fehlt oder ist nicht erlaubt</translation>
    </message>
    <message>
        <source>Games find the materials that they recolour or replace by name.</source>
        <translation>Spiele finden Materialien, die sie umfärben oder ersetzen, über den Namen.</translation>
    </message>
    <message>
        <source>An animation is absent or not allowed</source>
        <translation>Eine Animation fehlt oder ist nicht erlaubt</translation>
    </message>
    <message>
        <source>Games find the clips that they play by name.</source>
        <translation>Spiele finden die Clips, die sie abspielen, über den Namen.</translation>
    </message>
    <message>
        <source>The model is too large or too small</source>
        <translation>Das Modell ist zu groß oder zu klein</translation>
    </message>
    <message>
        <source>The size is that of the box around all that is drawn, in metres along X, Y (up) and Z.</source>
        <translation>Die Größe ist die des Quaders um alles Gezeichnete, in Metern entlang X, Y (oben) und Z.</translation>
    </message>
    <message>
        <source>The origin is in the wrong place</source>
        <translation>Der Ursprung liegt falsch</translation>
    </message>
    <message>
        <source>Games put a model&apos;s origin on the ground or in a hand, so it floats or sinks by this much.</source>
        <translation>Spiele setzen den Ursprung eines Modells auf den Boden oder in eine Hand; es schwebt oder versinkt also um diesen Betrag.</translation>
    </message>
    <message>
        <source>The model is over a budget</source>
        <translation>Das Modell überschreitet ein Budget</translation>
    </message>
    <message>
        <source>Triangles, vertices, draw calls and materials count what is drawn, without colliders.</source>
        <translation>Dreiecke, Vertices, Draw Calls und Materialien zählen das Gezeichnete, ohne Collider.</translation>
    </message>
    <message>
        <source>The model has a feature that is forbidden</source>
        <translation>Das Modell hat ein verbotenes Merkmal</translation>
    </message>
    <message>
        <source>It is valid glTF, but the contract says that the game cannot use it.</source>
        <translation>Es ist gültiges glTF, aber laut Vertrag kann das Spiel es nicht nutzen.</translation>
    </message>
    <message>
        <source>A mesh is mirrored by a negative scale</source>
        <translation>Ein Mesh ist durch negative Skalierung gespiegelt</translation>
    </message>
    <message>
        <source>glTF has loaders turn its faces round, but those that merge or bake meshes often draw it inside out.</source>
        <translation>Laut glTF drehen Loader seine Flächen um, doch solche, die Meshes vereinen oder backen, zeichnen es oft umgestülpt.</translation>
    </message>
    <message>
        <source>A mesh&apos;s scale was not applied</source>
        <translation>Die Skalierung eines Meshes ist nicht angewendet</translation>
    </message>
    <message>
        <source>Whatever a game attaches to it inherits the scale. A change of units, such as 100 or 0.01, is not noted, and neither is the scale that compression adds.</source>
        <translation>Was ein Spiel daran anhängt, erbt die Skalierung. Einheitenwechsel wie 100 oder 0.01 werden nicht gemeldet, ebenso wenig die Skalierung durch Kompression.</translation>
    </message>
    <message>
        <source>A mesh has no normals</source>
        <translation>Ein Mesh hat keine Normalen</translation>
    </message>
    <message>
        <source>Viewers shade it flat, and some games draw it black. Flat and unlit meshes are not noted.</source>
        <translation>Viewer schattieren es flach, manche Spiele zeichnen es schwarz. Flache und unbeleuchtete Meshes werden nicht gemeldet.</translation>
    </message>
    <message>
        <source>A mesh faces inward</source>
        <translation>Ein Mesh zeigt nach innen</translation>
    </message>
    <message>
        <source>It is closed and its faces point into it, or its normals point out of the faces&apos; backs.</source>
        <translation>Es ist geschlossen und seine Flächen zeigen hinein, oder seine Normalen zeigen aus den Rückseiten der Flächen.</translation>
    </message>
    <message>
        <source>A mesh lies far from the rest</source>
        <translation>Ein Mesh liegt weit abseits</translation>
    </message>
    <message>
        <source>It is more than ten times their size away, which spoils framing, culling and automatic colliders.</source>
        <translation>Es ist mehr als das Zehnfache der Größe des Rests entfernt, was Bildausschnitt, Culling und automatische Collider verdirbt.</translation>
    </message>
    <message>
        <source>Textures take much memory</source>
        <translation>Texturen brauchen viel Speicher</translation>
    </message>
    <message>
        <source>One is over 4096 pixels on a side, or together they take over 256 MiB as RGBA with mipmaps, however small their files are.</source>
        <translation>Eine hat über 4096 Pixel Kantenlänge, oder zusammen brauchen sie als RGBA mit Mipmaps über 256 MiB, egal wie klein ihre Dateien sind.</translation>
    </message>
    <message>
        <source>The model takes many draw calls</source>
        <translation>Das Modell braucht viele Draw Calls</translation>
    </message>
    <message>
        <source>Each material of each object takes one, and there are more than 200.</source>
        <translation>Jedes Material jedes Objekts braucht einen, und es sind über 200.</translation>
    </message>
    <message>
        <source>Export it again without compression, and run no optimiser on it.</source>
        <translation>Exportieren Sie neu ohne Kompression und ohne Optimierer.</translation>
    </message>
    <message>
        <source>Export it again with its images as PNG or JPEG.</source>
        <translation>Exportieren Sie neu mit Bildern als PNG oder JPEG.</translation>
    </message>
    <message>
        <source>Leave them out of the export.</source>
        <translation>Lassen Sie sie beim Export weg.</translation>
    </message>
    <message>
        <source>In Blender, use Object &gt; Apply &gt; Scale; or here, the repair apply-transforms.</source>
        <translation>Nutzen Sie in Blender Object &gt; Apply &gt; Scale oder hier die Reparatur apply-transforms.</translation>
    </message>
    <message>
        <source>Draco compression</source>
        <translation>Draco-Kompression</translation>
    </message>
    <message>
        <source>meshopt compression</source>
        <translation>meshopt-Kompression</translation>
    </message>
    <message>
        <source>quantised meshes</source>
        <translation>quantisierte Meshes</translation>
    </message>
    <message>
        <source>KTX2 textures</source>
        <translation>KTX2-Texturen</translation>
    </message>
    <message>
        <source>WebP textures</source>
        <translation>WebP-Texturen</translation>
    </message>
    <message>
        <source>GPU instancing</source>
        <translation>GPU-Instancing</translation>
    </message>
    <message>
        <source>Untick GPU Instances in the exporter.</source>
        <translation>Deaktivieren Sie GPU Instances im Exporter.</translation>
    </message>
    <message>
        <source>lights</source>
        <translation>Lichter</translation>
    </message>
    <message>
        <source>cameras</source>
        <translation>Kameras</translation>
    </message>
    <message>
        <source>skins</source>
        <translation>Skins</translation>
    </message>
    <message>
        <source>animations</source>
        <translation>Animationen</translation>
    </message>
    <message>
        <source>buffers or images in other files</source>
        <translation>Buffer oder Bilder in anderen Dateien</translation>
    </message>
    <message>
        <source>Export it as glTF Binary.</source>
        <translation>Exportieren Sie es als glTF Binary.</translation>
    </message>
    <message>
        <source>blended materials</source>
        <translation>transparente Materialien</translation>
    </message>
    <message>
        <source>Make them opaque, or clip their alpha.</source>
        <translation>Machen Sie sie deckend oder nutzen Sie Alpha-Clipping.</translation>
    </message>
    <message>
        <source>double-sided materials</source>
        <translation>doppelseitige Materialien</translation>
    </message>
    <message>
        <source>In Blender, tick the material&apos;s Backface Culling.</source>
        <translation>Aktivieren Sie in Blender Backface Culling des Materials.</translation>
    </message>
    <message>
        <source>textures whose sides are not powers of two</source>
        <translation>Texturen, deren Seiten keine Zweierpotenzen sind</translation>
    </message>
    <message>
        <source>Resize them to 256, 512, 1024 or the like.</source>
        <translation>Skalieren Sie sie auf 256, 512, 1024 oder ähnlich.</translation>
    </message>
    <message>
        <source>morph targets</source>
        <translation>Morph-Targets</translation>
    </message>
    <message>
        <source>In Blender&apos;s exporter, untick Shape Keys.</source>
        <translation>Deaktivieren Sie Shape Keys in Blenders Exporter.</translation>
    </message>
    <message>
        <source>vertex colours</source>
        <translation>Vertexfarben</translation>
    </message>
    <message>
        <source>sparse accessors</source>
        <translation>Sparse-Accessoren</translation>
    </message>
    <message>
        <source>points, lines or strips</source>
        <translation>Punkte, Linien oder Strips</translation>
    </message>
    <message>
        <source>Delete loose edges and points, and export again.</source>
        <translation>Löschen Sie lose Kanten und Punkte und exportieren Sie neu.</translation>
    </message>
    <message>
        <source>meshes without normals</source>
        <translation>Meshes ohne Normalen</translation>
    </message>
    <message>
        <source>In Blender&apos;s exporter, tick Mesh &gt; Normals; or here, use the repair add-normals.</source>
        <translation>Aktivieren Sie Mesh &gt; Normals in Blenders Exporter oder nutzen Sie hier die Reparatur add-normals.</translation>
    </message>
    <message>
        <source>meshes without uvs</source>
        <translation>Meshes ohne UVs</translation>
    </message>
    <message>
        <source>Unwrap it, and tick Mesh &gt; UVs in Blender&apos;s exporter.</source>
        <translation>Wickeln Sie es ab und aktivieren Sie Mesh &gt; UVs in Blenders Exporter.</translation>
    </message>
    <message>
        <source>meshes that face inward</source>
        <translation>nach innen zeigende Meshes</translation>
    </message>
    <message>
        <source>In Blender, use Mesh &gt; Normals &gt; Recalculate Outside.</source>
        <translation>Nutzen Sie in Blender Mesh &gt; Normals &gt; Recalculate Outside.</translation>
    </message>
    <message>
        <source>meshes with a negative scale</source>
        <translation>Meshes mit negativer Skalierung</translation>
    </message>
    <message>
        <source>In Blender, use Object &gt; Apply &gt; Scale, and then recalculate its normals.</source>
        <translation>Nutzen Sie in Blender Object &gt; Apply &gt; Scale und berechnen Sie dann die Normalen neu.</translation>
    </message>
    <message>
        <source>meshes whose scale is not applied</source>
        <translation>Meshes mit nicht angewendeter Skalierung</translation>
    </message>
    <message>
        <source>meshes far from the rest</source>
        <translation>weit abseits liegende Meshes</translation>
    </message>
    <message>
        <source>Delete it, or export only what is selected.</source>
        <translation>Löschen Sie es oder exportieren Sie nur die Auswahl.</translation>
    </message>
    <message>
        <source>the extension %1</source>
        <translation>die Erweiterung %1</translation>
    </message>
    <message>
        <source>Export it again without that.</source>
        <translation>Exportieren Sie es ohne das neu.</translation>
    </message>
    <message>
        <source>Godot makes the collision shape from the node&apos;s mesh. Empties give shapes only in Collada files.</source>
        <translation>Godot bildet die Kollisionsform aus dem Mesh des Knotens. Emptys ergeben nur in Collada-Dateien Formen.</translation>
    </message>
    <message>
        <source>-col and -convcol work only on mesh objects.</source>
        <translation>-col und -convcol wirken nur bei Mesh-Objekten.</translation>
    </message>
    <message>
        <source>A convex shape fills every hollow. Use -col where the collision must follow the mesh.</source>
        <translation>Eine konvexe Form füllt jede Vertiefung. Nutzen Sie -col, wo die Kollision dem Mesh folgen muss.</translation>
    </message>
    <message>
        <source>Godot replaces this node&apos;s mesh with a navigation mesh or an occluder, so it needs one.</source>
        <translation>Godot ersetzt das Mesh dieses Knotens durch ein Navigations-Mesh oder einen Occluder, er braucht also eines.</translation>
    </message>
    <message>
        <source>Godot&apos;s manual gives -occ and -rigid for mesh nodes.</source>
        <translation>Godots Handbuch sieht -occ und -rigid für Mesh-Knoten vor.</translation>
    </message>
    <message>
        <source>Godot&apos;s manual gives -vehicle and -wheel for mesh nodes. If no vehicle is meant, rename it.</source>
        <translation>Godots Handbuch sieht -vehicle und -wheel für Mesh-Knoten vor. Ist kein Fahrzeug gemeint, benennen Sie ihn um.</translation>
    </message>
    <message>
        <source>Without it, the game calls the prop &quot;unknown&quot;.</source>
        <translation>Ohne dies nennt das Spiel das Prop &quot;unknown&quot;.</translation>
    </message>
    <message>
        <source>With any other value, the prop stays static.</source>
        <translation>Bei jedem anderen Wert bleibt das Prop statisch.</translation>
    </message>
    <message>
        <source>Physics uses only a prop&apos;s first collider.</source>
        <translation>Die Physik nutzt nur den ersten Collider eines Props.</translation>
    </message>
    <message>
        <source>The prop loader reads no sockets.</source>
        <translation>Der Prop-Loader liest keine Sockets.</translation>
    </message>
    <message>
        <source>UBX_ takes an undeformed box mesh. Name any other convex mesh UCX_.</source>
        <translation>UBX_ verlangt ein unverformtes Quader-Mesh. Nennen Sie jedes andere konvexe Mesh UCX_.</translation>
    </message>
    <message>
        <source>UCX_ takes a closed convex mesh. Build a hollow or bent shape from UCX_Name_00, UCX_Name_01 and so on.</source>
        <translation>UCX_ verlangt ein geschlossenes konvexes Mesh. Bauen Sie hohle oder gebogene Formen aus UCX_Name_00, UCX_Name_01 und so weiter.</translation>
    </message>
    <message>
        <source>USP_ takes an undeformed sphere mesh; 8 segments are enough.</source>
        <translation>USP_ verlangt ein unverformtes Kugel-Mesh; 8 Segmente genügen.</translation>
    </message>
    <message>
        <source>UCP_ takes a cylinder mesh capped with hemispheres; 8 segments are enough.</source>
        <translation>UCP_ verlangt ein Zylinder-Mesh mit Halbkugeln an den Enden; 8 Segmente genügen.</translation>
    </message>
    <message>
        <source>%1 has %2 where %3 is wanted.</source>
        <translation>%1 hat %2, verlangt ist aber %3.</translation>
    </message>
    <message>
        <source>%1 has %2 = %3.</source>
        <translation>%1 hat %2 = %3.</translation>
    </message>
    <message>
        <source>%1 has its %2 on its mesh data, not on the object.</source>
        <translation>Bei %1 steht %2 an den Mesh-Daten, nicht am Objekt.</translation>
    </message>
    <message>
        <source>%1 has no %2.</source>
        <translation>Bei %1 fehlt %2.</translation>
    </message>
    <message>
        <source>Two are named %1.</source>
        <translation>Zwei heißen %1.</translation>
    </message>
    <message>
        <source>One is named %1.</source>
        <translation>Einer heißt %1.</translation>
    </message>
    <message>
        <source>Spell it as the contract does, or ignore this if it is an ordinary node.</source>
        <translation>Schreiben Sie es wie im Vertrag, oder ignorieren Sie dies bei einem gewöhnlichen Knoten.</translation>
    </message>
    <message>
        <source>%1 has no role under %2. Did you mean %3?</source>
        <translation>%1 hat keine Rolle, die %2 kennt. Meinten Sie %3?</translation>
    </message>
    <message>
        <source>The export has no custom properties, and %1 looks for them on %2.</source>
        <translation>Der Export hat keine eigenen Eigenschaften, aber %1 sucht sie an %2.</translation>
    </message>
    <message>
        <source>In Blender&apos;s glTF export, tick Include &gt; Custom Properties and export again.</source>
        <translation>Aktivieren Sie in Blenders glTF-Export Include &gt; Custom Properties und exportieren Sie neu.</translation>
    </message>
    <message>
        <source>Tag nodes by name</source>
        <translation>Knoten nach Namen taggen</translation>
    </message>
    <message>
        <source>There is no node %1, and %2 needs one.</source>
        <translation>Es gibt keinen Knoten %1, aber %2 braucht einen.</translation>
    </message>
    <message>
        <source>The model has %1 of the %2 nodes %3 that %4 needs.</source>
        <translation>Das Modell hat %1 der %2 Knoten %3, die %4 braucht.</translation>
    </message>
    <message>
        <source>The model lacks %1, which %2 needs.</source>
        <translation>Dem Modell fehlt %1, was %2 braucht.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Spell names and custom properties exactly as the contract does.</source>
        <translation>Schreiben Sie Namen und eigene Eigenschaften genau wie im Vertrag.</translation>
    </message>
    <message>
        <source>Correct its tags</source>
        <translation>Tags korrigieren</translation>
    </message>
    <message>
        <source>Add an object with such a name. If there is one, include it in the export.</source>
        <translation>Fügen Sie ein Objekt mit einem solchen Namen hinzu. Gibt es eines, exportieren Sie es mit.</translation>
    </message>
    <message>
        <source>Add an empty with these custom properties, and tick Include &gt; Custom Properties in Blender&apos;s exporter.</source>
        <translation>Fügen Sie ein Empty mit diesen eigenen Eigenschaften hinzu und aktivieren Sie Include &gt; Custom Properties in Blenders Exporter.</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>%1 is a node %2, and %3 allows none.</source>
        <translation>%1 ist ein Knoten %2, aber %3 erlaubt keinen.</translation>
    </message>
    <message>
        <source>With %1 there are %2 nodes %3, and %4 allows %5.</source>
        <translation>Mit %1 gibt es %2 Knoten %3, aber %4 erlaubt %5.</translation>
    </message>
    <message>
        <source>Delete it, or give it another name or other custom properties.</source>
        <translation>Löschen Sie ihn oder geben Sie ihm einen anderen Namen oder andere eigene Eigenschaften.</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>at the top of the scene</source>
        <translation>auf oberster Ebene der Szene</translation>
    </message>
    <message>
        <source>directly under a node %1</source>
        <translation>direkt unter einem Knoten %1</translation>
    </message>
    <message>
        <source>under a node %1</source>
        <translation>unter einem Knoten %1</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>%1 is under %2, and %3 wants it %4.</source>
        <translation>%1 liegt unter %2, aber %3 verlangt ihn %4.</translation>
    </message>
    <message>
        <source>%1 has no parent, and %2 wants it %3.</source>
        <translation>%1 hat keinen Elternknoten, aber %2 verlangt ihn %3.</translation>
    </message>
    <message>
        <source>In Blender, change its parent with Ctrl+P &gt; Object (Keep Transform).</source>
        <translation>Ändern Sie in Blender das Elternobjekt mit Ctrl+P &gt; Object (Keep Transform).</translation>
    </message>
    <message>
        <source>Move it there</source>
        <translation>Dorthin verschieben</translation>
    </message>
    <message>
        <source>%1 has a mesh, and %2 wants an empty there.</source>
        <translation>%1 hat ein Mesh, aber %2 verlangt dort ein Empty.</translation>
    </message>
    <message>
        <source>%1 is an empty, and %2 wants a mesh there.</source>
        <translation>%1 ist ein Empty, aber %2 verlangt dort ein Mesh.</translation>
    </message>
    <message>
        <source>Give its name or custom properties to an object of the right type.</source>
        <translation>Geben Sie seinen Namen oder seine eigenen Eigenschaften einem Objekt des richtigen Typs.</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>geschlossen</translation>
    </message>
    <message>
        <source>closed and convex</source>
        <translation>geschlossen und konvex</translation>
    </message>
    <message>
        <source>a rectangular box</source>
        <translation>quaderförmig</translation>
    </message>
    <message>
        <source>a sphere</source>
        <translation>kugelförmig</translation>
    </message>
    <message>
        <source>The mesh of %1 is not %2, as %3 wants it.</source>
        <translation>Das Mesh von %1 ist nicht %2, wie %3 es verlangt.</translation>
    </message>
    <message>
        <source>Fill its holes, and build a hollow or bent shape from several pieces.</source>
        <translation>Füllen Sie die Löcher und bauen Sie hohle oder gebogene Formen aus mehreren Stücken.</translation>
    </message>
    <message>
        <source>%1 is not named after a mesh, so %2 cannot pair it with one.</source>
        <translation>%1 ist nach keinem Mesh benannt, daher kann %2 keines zuordnen.</translation>
    </message>
    <message>
        <source>Call it %1.</source>
        <translation>Nennen Sie ihn %1.</translation>
    </message>
    <message>
        <source>Name it after %1</source>
        <translation>Nach %1 benennen</translation>
    </message>
    <message>
        <source>%1 is at %2, and %3 wants it %4.</source>
        <translation>%1 liegt bei %2, aber %3 verlangt %4.</translation>
    </message>
    <message>
        <source>Positions are in metres, with +Y up and +Z forward.</source>
        <translation>Positionen sind in Metern, mit +Y oben und +Z vorn.</translation>
    </message>
    <message>
        <source>Move it inside</source>
        <translation>Hineinschieben</translation>
    </message>
    <message>
        <source>Set it to %1</source>
        <translation>Auf %1 setzen</translation>
    </message>
    <message>
        <source>%1 has %2 = %3, and %4 wants %5.</source>
        <translation>%1 hat %2 = %3, aber %4 verlangt: %5.</translation>
    </message>
    <message>
        <source>%1 has no %2, and %3 wants %4.</source>
        <translation>Bei %1 fehlt %2, aber %3 verlangt: %4.</translation>
    </message>
    <message>
        <source>It has %1. Spell it %2.</source>
        <translation>Vorhanden ist %1. Schreiben Sie %2.</translation>
    </message>
    <message>
        <source>In Blender, set it under Object &gt; Custom Properties.</source>
        <translation>Setzen Sie es in Blender unter Object &gt; Custom Properties.</translation>
    </message>
    <message>
        <source>three positive numbers</source>
        <translation>drei positive Zahlen</translation>
    </message>
    <message>
        <source>a positive number</source>
        <translation>eine positive Zahl</translation>
    </message>
    <message>
        <source>%1 is scaled to nothing, so it has no size.</source>
        <translation>%1 ist auf null skaliert und hat daher keine Größe.</translation>
    </message>
    <message>
        <source>Sizes are in metres, and in glTF&apos;s axes: width, height, length.</source>
        <translation>Maße sind in Metern und in den Achsen von glTF: Breite, Höhe, Länge.</translation>
    </message>
    <message>
        <source>Fit it to the hull</source>
        <translation>An den Rumpf anpassen</translation>
    </message>
    <message>
        <source>%1 is mirrored by a negative scale, so some games draw it inside out.</source>
        <translation>%1 ist durch negative Skalierung gespiegelt; manche Spiele zeichnen es daher umgestülpt.</translation>
    </message>
    <message>
        <source>%1 has a scale of %2 that was not applied to its mesh.</source>
        <translation>%1 hat eine Skalierung von %2, die nicht auf das Mesh angewendet wurde.</translation>
    </message>
    <message>
        <source>%1 has no normals, so it is shaded flat or not at all.</source>
        <translation>%1 hat keine Normalen und wird daher flach oder gar nicht schattiert.</translation>
    </message>
    <message>
        <source>%1 has inverted normals or faces, so it is lit or seen from inside.</source>
        <translation>%1 hat umgekehrte Normalen oder Flächen und wird daher von innen beleuchtet oder gesehen.</translation>
    </message>
    <message>
        <source>%1 lies at %3, far from the rest of the model.</source>
        <translation>%1 liegt bei %3, weit vom Rest des Modells.</translation>
    </message>
    <message>
        <source>%1 It is one of %2 such meshes.</source>
        <translation>%1 Es ist eines von %2 solchen Meshes.</translation>
    </message>
    <message>
        <source>The textures take %1 once loaded. The largest is %2 × %3 pixels and takes %4.</source>
        <translation>Die Texturen belegen geladen %1. Die größte hat %2 × %3 Pixel und belegt %4.</translation>
    </message>
    <message>
        <source>The model takes %1 draw calls, one for each material of each object.</source>
        <translation>Das Modell braucht %1 Draw Calls, einen je Material jedes Objekts.</translation>
    </message>
    <message>
        <source>a number, or an object with &quot;max&quot;</source>
        <translation>eine Zahl oder ein Objekt mit &quot;max&quot;</translation>
    </message>
    <message>
        <source>No known extension is named %1. Did you mean %2?</source>
        <translation>Keine bekannte Erweiterung heißt %1. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>Modwright knows no extension named %1.</source>
        <translation>Modwright kennt keine Erweiterung namens %1.</translation>
    </message>
    <message>
        <source>Only an extension of exactly this name is forbidden.</source>
        <translation>Nur eine Erweiterung genau dieses Namens ist verboten.</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>a feature, or an object with &quot;feature&quot;</source>
        <translation>ein Merkmal oder ein Objekt mit &quot;feature&quot;</translation>
    </message>
    <message>
        <source>The contract is larger than the limit of %1.</source>
        <translation>Der Vertrag überschreitet das Limit von %1.</translation>
    </message>
    <message>
        <source>Use name patterns for nodes that are alike.</source>
        <translation>Nutzen Sie Namensmuster für gleichartige Knoten.</translation>
    </message>
    <message>
        <source>%1 has format %2, and this Modwright reads only format %3.</source>
        <translation>%1 hat Format %2, dieses Modwright liest aber nur Format %3.</translation>
    </message>
    <message>
        <source>Update Modwright.</source>
        <translation>Aktualisieren Sie Modwright.</translation>
    </message>
    <message>
        <source>%1 is %2, but it must be %3.</source>
        <translation>%1 ist %2. Verlangt: %3.</translation>
    </message>
    <message>
        <source>The contract</source>
        <translation>Der Vertrag</translation>
    </message>
    <message>
        <source>Until it is corrected, no model is held to this.</source>
        <translation>Bis zur Korrektur wird kein Modell daran gemessen.</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>%1 means nothing here. Did you mean %2?</source>
        <translation>%1 hat hier keine Bedeutung. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>%1 means nothing here, so it is ignored.</source>
        <translation>%1 hat hier keine Bedeutung und wird ignoriert.</translation>
    </message>
    <message>
        <source>The keys here are %1.</source>
        <translation>Die Schlüssel hier sind %1.</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>a number of at least %1</source>
        <translation>eine Zahl ab %1</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>%1 Did you mean %2?</source>
        <translation>%1 Meinten Sie %2?</translation>
    </message>
    <message>
        <source>three numbers, for X, Y and Z</source>
        <translation>drei Zahlen für X, Y und Z</translation>
    </message>
    <message>
        <source>at least &quot;min&quot; on each axis</source>
        <translation>mindestens &quot;min&quot; auf jeder Achse</translation>
    </message>
    <message>
        <source>%1 is no number, so it can have no range.</source>
        <translation>%1 ist keine Zahl und kann daher keinen Bereich haben.</translation>
    </message>
    <message>
        <source>text that matches %1</source>
        <translation>Text nach dem Muster %1</translation>
    </message>
    <message>
        <source>a regular expression</source>
        <translation>ein regulärer Ausdruck</translation>
    </message>
    <message>
        <source>written as &quot;min&quot;: 1</source>
        <translation>die Schreibweise &quot;min&quot;: 1</translation>
    </message>
    <message>
        <source>Write &quot;min&quot;: 1</source>
        <translation>&quot;min&quot;: 1 schreiben</translation>
    </message>
    <message>
        <source>This clause has neither &quot;name&quot; nor &quot;extras&quot;, so it does not say which nodes it is about.</source>
        <translation>Diese Klausel hat weder &quot;name&quot; noch &quot;extras&quot; und sagt daher nicht, welche Knoten sie betrifft.</translation>
    </message>
    <message>
        <source>&quot;namedAfterMesh&quot; needs a &quot;name&quot; with a star, which stands for the mesh&apos;s name.</source>
        <translation>&quot;namedAfterMesh&quot; braucht einen &quot;name&quot; mit einem Stern, der für den Namen des Meshes steht.</translation>
    </message>
    <message>
        <source>A clause takes &quot;parent&quot; or &quot;under&quot;, not both.</source>
        <translation>Eine Klausel nimmt &quot;parent&quot; oder &quot;under&quot;, nicht beides.</translation>
    </message>
    <message>
        <source>a list of clauses</source>
        <translation>eine Liste von Klauseln</translation>
    </message>
    <message>
        <source>a list of at most %1 clauses</source>
        <translation>eine Liste von höchstens %1 Klauseln</translation>
    </message>
    <message>
        <source>an id that no other clause has</source>
        <translation>eine ID, die keine andere Klausel hat</translation>
    </message>
    <message>
        <source>Size limit</source>
        <translation>Größenlimit</translation>
    </message>
    <message>
        <source>at least %1 × %2 × %3 m</source>
        <translation>mindestens %1 × %2 × %3 m</translation>
    </message>
    <message>
        <source>at most %1 × %2 × %3 m</source>
        <translation>höchstens %1 × %2 × %3 m</translation>
    </message>
    <message>
        <source>Properties of %1</source>
        <translation>Eigenschaften von %1</translation>
    </message>
    <message>
        <source>%1 &gt; %2</source>
        <translation>%1 &gt; %2</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Contract: %1</source>
        <translation>Vertrag: %1</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 existiert nicht.</translation>
    </message>
    <message>
        <source>The file is called %1. Spell it exactly so.</source>
        <translation>Die Datei heißt %1. Schreiben Sie es genau so.</translation>
    </message>
    <message>
        <source>Put the file there, or export again with everything embedded.</source>
        <translation>Legen Sie die Datei dort ab oder exportieren Sie neu und betten Sie alles ein.</translation>
    </message>
    <message>
        <source>%1 is a link to somewhere outside the mod, so it was not read.</source>
        <translation>%1 ist ein Link aus dem Mod hinaus und wurde daher nicht gelesen.</translation>
    </message>
    <message>
        <source>Replace the link with a copy of the file.</source>
        <translation>Ersetzen Sie den Link durch eine Kopie der Datei.</translation>
    </message>
    <message>
        <source>%1 has %2 MiB, past the limit of %3 MiB.</source>
        <translation>%1 hat %2 MiB, mehr als das Limit von %3 MiB.</translation>
    </message>
    <message>
        <source>Split it or make it smaller.</source>
        <translation>Teilen oder verkleinern Sie die Datei.</translation>
    </message>
    <message>
        <source>Check its permissions, or get a fresh copy.</source>
        <translation>Prüfen Sie die Zugriffsrechte oder besorgen Sie eine neue Kopie.</translation>
    </message>
    <message>
        <source>There is nothing to check</source>
        <translation>Es gibt nichts zu prüfen</translation>
    </message>
    <message>
        <source>The path holds no model, spec or other asset that Modwright knows. This is an error so that a mistyped path cannot pass in CI.</source>
        <translation>Der Pfad enthält kein Modell, keine Spec und kein anderes Asset, das Modwright kennt. Das ist ein Fehler, damit ein vertippter Pfad in der CI nicht durchgeht.</translation>
    </message>
    <message>
        <source>A file that is referred to does not exist</source>
        <translation>Eine referenzierte Datei existiert nicht</translation>
    </message>
    <message>
        <source>Letter case counts, as it does on Linux and on web servers, so a name that only works on Windows is reported with the file that was meant.</source>
        <translation>Groß-/Kleinschreibung zählt wie unter Linux und auf Webservern; ein Name, der nur unter Windows funktioniert, wird daher samt der gemeinten Datei gemeldet.</translation>
    </message>
    <message>
        <source>A path or link leads outside the mod</source>
        <translation>Ein Pfad oder Link führt aus dem Mod hinaus</translation>
    </message>
    <message>
        <source>Players get only what is inside the mod. Modwright never reads past its root.</source>
        <translation>Spieler erhalten nur, was im Mod liegt. Modwright liest nie außerhalb seines Stammordners.</translation>
    </message>
    <message>
        <source>A file cannot be read</source>
        <translation>Eine Datei ist nicht lesbar</translation>
    </message>
    <message>
        <source>The system or the archive refused to give the file&apos;s bytes.</source>
        <translation>Das System oder das Archiv gab die Bytes der Datei nicht heraus.</translation>
    </message>
    <message>
        <source>A file is past the size limit</source>
        <translation>Eine Datei überschreitet das Größenlimit</translation>
    </message>
    <message>
        <source>Modwright reads files of up to 1 GiB.</source>
        <translation>Modwright liest Dateien bis 1 GiB.</translation>
    </message>
    <message>
        <source>A Git LFS pointer stands in for the file</source>
        <translation>Statt der Datei liegt ein Git-LFS-Zeiger vor</translation>
    </message>
    <message>
        <source>The checkout holds a few lines of text that name the real file, which was never downloaded.</source>
        <translation>Der Checkout enthält ein paar Textzeilen, die auf die echte, nie heruntergeladene Datei verweisen.</translation>
    </message>
    <message>
        <source>A merge was left unfinished</source>
        <translation>Ein Merge wurde nicht abgeschlossen</translation>
    </message>
    <message>
        <source>Git wrote both versions into the file, between lines of &lt;&lt;&lt;&lt;&lt;&lt;&lt;, ======= and &gt;&gt;&gt;&gt;&gt;&gt;&gt;.</source>
        <translation>Git hat beide Versionen in die Datei geschrieben, zwischen Zeilen aus &lt;&lt;&lt;&lt;&lt;&lt;&lt;, ======= und &gt;&gt;&gt;&gt;&gt;&gt;&gt;.</translation>
    </message>
    <message>
        <source>A binary file had its line endings converted</source>
        <translation>In einer Binärdatei wurden Zeilenenden umgewandelt</translation>
    </message>
    <message>
        <source>Git or an FTP program took it for text, and added or removed bytes all through it.</source>
        <translation>Git oder ein FTP-Programm hielt sie für Text und hat überall Bytes eingefügt oder entfernt.</translation>
    </message>
    <message>
        <source>Two names differ only by letter case</source>
        <translation>Zwei Namen unterscheiden sich nur in der Großschreibung</translation>
    </message>
    <message>
        <source>Windows and macOS take them for one name, so players there get only one of the two.</source>
        <translation>Windows und macOS halten sie für einen Namen; Spieler dort erhalten also nur eine der beiden Dateien.</translation>
    </message>
    <message>
        <source>Windows forbids a file&apos;s name</source>
        <translation>Windows verbietet einen Dateinamen</translation>
    </message>
    <message>
        <source>There the file cannot be unpacked or checked out. Windows forbids some punctuation, a dot or space at the end, and device names such as CON and AUX.</source>
        <translation>Dort lässt sich die Datei weder entpacken noch auschecken. Windows verbietet einige Satzzeichen, Punkt oder Leerzeichen am Ende und Gerätenamen wie CON und AUX.</translation>
    </message>
    <message>
        <source>An archive holds the same name twice</source>
        <translation>Ein Archiv enthält denselben Namen zweimal</translation>
    </message>
    <message>
        <source>Unpacking leaves the last one, which is the one that is checked. A game that reads the archive in place may take the first.</source>
        <translation>Beim Entpacken bleibt der letzte Eintrag; dieser wird geprüft. Ein Spiel, das das Archiv direkt liest, nimmt womöglich den ersten.</translation>
    </message>
    <message>
        <source>A Modwright file is from a newer version</source>
        <translation>Eine Modwright-Datei stammt aus einer neueren Version</translation>
    </message>
    <message>
        <source>Its settings could be misread, so they are refused.</source>
        <translation>Ihre Einstellungen könnten falsch gelesen werden und werden daher abgelehnt.</translation>
    </message>
    <message>
        <source>The base game that the mod names was not read</source>
        <translation>Das vom Mod genannte Basisspiel wurde nicht gelesen</translation>
    </message>
    <message>
        <source>A mod cannot make Modwright read outside its root. A base that lies there is used only once you name or confirm it.</source>
        <translation>Ein Mod kann Modwright nicht außerhalb seines Stammordners lesen lassen. Eine Basis dort wird erst genutzt, wenn Sie sie nennen oder bestätigen.</translation>
    </message>
    <message>
        <source>A waiver cannot be understood</source>
        <translation>Eine Ausnahme ist unverständlich</translation>
    </message>
    <message>
        <source>An entry of rules, ignore or waivers in modwright.json has an unknown rule, severity or key, and so has no effect.</source>
        <translation>Ein Eintrag von rules, ignore oder waivers in modwright.json hat eine unbekannte Regel, Stufe oder einen unbekannten Schlüssel und ist daher wirkungslos.</translation>
    </message>
    <message>
        <source>A waiver gives no reason</source>
        <translation>Eine Ausnahme nennt keinen Grund</translation>
    </message>
    <message>
        <source>It still counts, but nobody can tell whether it should. The short forms, which have no room for a reason, get only a note.</source>
        <translation>Sie gilt trotzdem, aber niemand weiß, ob zu Recht. Die Kurzformen, die keinen Platz für einen Grund haben, erhalten nur einen Hinweis.</translation>
    </message>
    <message>
        <source>A waiver covers nothing</source>
        <translation>Eine Ausnahme erfasst nichts</translation>
    </message>
    <message>
        <source>The fault was mended, or its file was renamed.</source>
        <translation>Der Fehler wurde behoben oder seine Datei umbenannt.</translation>
    </message>
    <message>
        <source>%1 is damaged: its line endings were converted, as if it were text.</source>
        <translation>%1 ist beschädigt: Die Zeilenenden wurden wie bei Text umgewandelt.</translation>
    </message>
    <message>
        <source>Add &quot;*.%1 binary&quot; to .gitattributes, and commit a fresh copy.</source>
        <translation>Tragen Sie &quot;*.%1 binary&quot; in .gitattributes ein und committen Sie eine neue Kopie.</translation>
    </message>
    <message>
        <source>Undo the conversion</source>
        <translation>Umwandlung zurücknehmen</translation>
    </message>
    <message>
        <source>%1 is a Git LFS pointer, not the real file.</source>
        <translation>%1 ist ein Git-LFS-Zeiger, nicht die echte Datei.</translation>
    </message>
    <message>
        <source>Install Git LFS and run &quot;git lfs pull&quot;.</source>
        <translation>Installieren Sie Git LFS und führen Sie &quot;git lfs pull&quot; aus.</translation>
    </message>
    <message>
        <source>%1 holds the conflict markers of an unfinished merge.</source>
        <translation>%1 enthält Konfliktmarken eines nicht abgeschlossenen Merges.</translation>
    </message>
    <message>
        <source>Keep one side of each conflict, and delete the lines of &lt;&lt;&lt;&lt;&lt;&lt;&lt;, ======= and &gt;&gt;&gt;&gt;&gt;&gt;&gt;.</source>
        <translation>Behalten Sie von jedem Konflikt eine Seite und löschen Sie die Zeilen aus &lt;&lt;&lt;&lt;&lt;&lt;&lt;, ======= und &gt;&gt;&gt;&gt;&gt;&gt;&gt;.</translation>
    </message>
    <message>
        <source>it holds a control character</source>
        <translation>er enthält ein Steuerzeichen</translation>
    </message>
    <message>
        <source>it holds the character %1</source>
        <translation>er enthält das Zeichen %1</translation>
    </message>
    <message>
        <source>it ends in a dot or a space</source>
        <translation>er endet auf einen Punkt oder ein Leerzeichen</translation>
    </message>
    <message>
        <source>%1 is the name of a device</source>
        <translation>%1 ist der Name eines Geräts</translation>
    </message>
    <message>
        <source>Windows forbids the name %1, since %2.</source>
        <translation>Windows verbietet den Namen %1, denn %2.</translation>
    </message>
    <message>
        <source>Rename it, here and wherever it is referred to.</source>
        <translation>Ändern Sie den Namen hier und in allen Verweisen.</translation>
    </message>
    <message>
        <source>%1 and %2 are one name on Windows or macOS, where one replaces the other.</source>
        <translation>%1 und %2 sind unter Windows oder macOS derselbe Name; eines ersetzt dort das andere.</translation>
    </message>
    <message>
        <source>Rename or remove one of them.</source>
        <translation>Benennen Sie eines davon um oder entfernen Sie es.</translation>
    </message>
    <message>
        <source>The archive holds %1 more than once. The last one was checked.</source>
        <translation>Das Archiv enthält %1 mehrfach. Der letzte Eintrag wurde geprüft.</translation>
    </message>
    <message>
        <source>Make the archive afresh instead of adding to it.</source>
        <translation>Erstellen Sie das Archiv neu, statt es zu ergänzen.</translation>
    </message>
    <message>
        <source>a link on the way to it is broken</source>
        <translation>ein Link auf dem Weg dorthin ist defekt</translation>
    </message>
    <message>
        <source>it leads outside the mod</source>
        <translation>der Pfad führt aus dem Mod hinaus</translation>
    </message>
    <message>
        <source>it was deleted after it was read</source>
        <translation>die Datei wurde nach dem Lesen gelöscht</translation>
    </message>
    <message>
        <source>a file of that name is already there</source>
        <translation>eine Datei dieses Namens gibt es schon</translation>
    </message>
    <message>
        <source>another program changed it after it was read</source>
        <translation>ein anderes Programm hat die Datei nach dem Lesen geändert</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>die Datei ist schreibgeschützt</translation>
    </message>
    <message>
        <source>%1 cannot be saved: %2. Nothing was changed.</source>
        <translation>%1 lässt sich nicht speichern: %2. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>it cannot be deleted</source>
        <translation>die Datei lässt sich nicht löschen</translation>
    </message>
    <message>
        <source>%1 cannot be saved: %2. These were saved before it: %3.</source>
        <translation>%1 lässt sich nicht speichern: %2. Zuvor gespeichert: %3.</translation>
    </message>
    <message>
        <source>The file is %1, with its accents stored in another way. Only macOS takes the two for one name.</source>
        <translation>Die Datei heißt %1, mit anders kodierten Akzenten. Nur macOS hält beides für einen Namen.</translation>
    </message>
    <message>
        <source>The file is %1. Spell it exactly so.</source>
        <translation>Die Datei heißt %1. Schreiben Sie es genau so.</translation>
    </message>
    <message>
        <source>Correct the path</source>
        <translation>Pfad korrigieren</translation>
    </message>
    <message>
        <source>%1 is a Git LFS pointer, not the archive. Run &quot;git lfs pull&quot;.</source>
        <translation>%1 ist ein Git-LFS-Zeiger, nicht das Archiv. Führen Sie &quot;git lfs pull&quot; aus.</translation>
    </message>
    <message>
        <source>%1 cannot be opened as an archive: it is no zip, or was cut short. Get a fresh copy.</source>
        <translation>%1 lässt sich nicht als Archiv öffnen: Es ist kein Zip oder unvollständig. Besorgen Sie eine neue Kopie.</translation>
    </message>
    <message>
        <source>%1 cannot be opened as an archive: %2.</source>
        <translation>%1 lässt sich nicht als Archiv öffnen: %2.</translation>
    </message>
    <message>
        <source>%1 is refused: %2.</source>
        <translation>%1 wird abgelehnt: %2.</translation>
    </message>
    <message>
        <source>it has %1 entries, past the limit of %2</source>
        <translation>es hat %1 Einträge, mehr als das Limit von %2</translation>
    </message>
    <message>
        <source>it unpacks to more than the limit of %1 GiB</source>
        <translation>entpackt überschreitet es das Limit von %1 GiB</translation>
    </message>
    <message>
        <source>its entry %1 leads outside the archive</source>
        <translation>sein Eintrag %1 führt aus dem Archiv hinaus</translation>
    </message>
    <message>
        <source>its folders are nested past the limit of %1 levels</source>
        <translation>seine Ordner sind tiefer als das Limit von %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>it is encrypted. Unpack it with its password, and open the folder</source>
        <translation>es ist verschlüsselt. Entpacken Sie es mit seinem Passwort und öffnen Sie den Ordner</translation>
    </message>
    <message>
        <source>its entry %1 is compressed by method %2, which few programs read. Pack it again with Deflate</source>
        <translation>sein Eintrag %1 ist mit Methode %2 komprimiert, die nur wenige Programme lesen. Packen Sie es neu mit Deflate</translation>
    </message>
    <message>
        <source>The archive cannot be made: %1.</source>
        <translation>Das Archiv lässt sich nicht erstellen: %1.</translation>
    </message>
    <message>
        <source>Packing was cancelled.</source>
        <translation>Das Packen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>%1 changed while it was being packed.</source>
        <translation>%1 hat sich beim Packen geändert.</translation>
    </message>
    <message>
        <source>Accessor %1 has %2 elements and no data, past the limit of %3.</source>
        <translation>Accessor %1 hat %2 Elemente ohne Daten, mehr als das Limit von %3.</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>Unbewegt</translation>
    </message>
    <message>
        <source>Clip %1</source>
        <translation>Clip %1</translation>
    </message>
    <message>
        <source>it has one key, and a spline needs at least two.</source>
        <translation>es gibt nur einen Key, ein Spline braucht aber mindestens zwei.</translation>
    </message>
    <message>
        <source>it animates the shape keys of node %1, which has none.</source>
        <translation>animiert werden die Shape Keys von Knoten %1, der keine hat.</translation>
    </message>
    <message>
        <source>Export again with Shape Keys turned on, or remove the track.</source>
        <translation>Exportieren Sie neu mit aktivierten Shape Keys oder entfernen Sie die Spur.</translation>
    </message>
    <message>
        <source>it moves node %1, which is placed by a matrix, so a game may leave it still.</source>
        <translation>bewegt wird Knoten %1, der per Matrix platziert ist; ein Spiel lässt ihn womöglich stehen.</translation>
    </message>
    <message>
        <source>it moves node %1, whose skinned mesh follows only its joints.</source>
        <translation>bewegt wird Knoten %1, dessen geskinntes Mesh nur seinen Gelenken folgt.</translation>
    </message>
    <message>
        <source>Animate the armature or its root bone instead.</source>
        <translation>Animieren Sie stattdessen die Armature oder ihren Root-Bone.</translation>
    </message>
    <message>
        <source>&quot;pointer&quot; needs KHR_animation_pointer, which the file does not declare.</source>
        <translation>&quot;pointer&quot; braucht KHR_animation_pointer, was die Datei nicht deklariert.</translation>
    </message>
    <message>
        <source>it is %1, but it must be a JSON pointer such as &quot;/nodes/0/scale&quot;.</source>
        <translation>der Wert ist %1, muss aber ein JSON-Pointer wie &quot;/nodes/0/scale&quot; sein.</translation>
    </message>
    <message>
        <source>a track that has a pointer must not also name a node.</source>
        <translation>eine Spur mit Pointer darf nicht auch einen Knoten nennen.</translation>
    </message>
    <message>
        <source>a track that has a pointer must have the path &quot;pointer&quot;.</source>
        <translation>eine Spur mit Pointer muss den Pfad &quot;pointer&quot; haben.</translation>
    </message>
    <message>
        <source>its %1 keys need %2 values, but there are %3.</source>
        <translation>die %1 Keys brauchen %2 Werte, es sind aber %3.</translation>
    </message>
    <message>
        <source>an earlier track already animates %1 of node %2, so one of them is lost.</source>
        <translation>eine frühere Spur animiert schon %1 von Knoten %2, daher geht eine verloren.</translation>
    </message>
    <message>
        <source>it must be either perspective or orthographic, and not both.</source>
        <translation>sie muss entweder perspektivisch oder orthografisch sein, nicht beides.</translation>
    </message>
    <message>
        <source>its view starts at %1 and ends at %2, so it sees nothing.</source>
        <translation>ihre Sicht beginnt bei %1 und endet bei %2, sie sieht also nichts.</translation>
    </message>
    <message>
        <source>%1 radians is half a turn or more. It may have been given in degrees.</source>
        <translation>%1 Radiant sind eine halbe Drehung oder mehr. Vielleicht wurde der Wert in Grad angegeben.</translation>
    </message>
    <message>
        <source>it is 0, so the camera sees nothing.</source>
        <translation>der Wert ist 0, die Kamera sieht also nichts.</translation>
    </message>
    <message>
        <source>it is negative, so the picture is mirrored.</source>
        <translation>der Wert ist negativ, das Bild also gespiegelt.</translation>
    </message>
    <message>
        <source>the inner cone, of %1 radians, must be narrower than the outer one, of %2.</source>
        <translation>der innere Kegel mit %1 Radiant muss enger sein als der äußere mit %2.</translation>
    </message>
    <message>
        <source>Give the spot light a Blend above 0.</source>
        <translation>Geben Sie dem Spot ein Blend über 0.</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>normalised bytes</source>
        <translation>normalisierte Bytes</translation>
    </message>
    <message>
        <source>unsigned bytes</source>
        <translation>vorzeichenlose Bytes</translation>
    </message>
    <message>
        <source>normalised unsigned bytes</source>
        <translation>normalisierte vorzeichenlose Bytes</translation>
    </message>
    <message>
        <source>shorts</source>
        <translation>Shorts</translation>
    </message>
    <message>
        <source>normalised shorts</source>
        <translation>normalisierte Shorts</translation>
    </message>
    <message>
        <source>unsigned shorts</source>
        <translation>vorzeichenlose Shorts</translation>
    </message>
    <message>
        <source>normalised unsigned shorts</source>
        <translation>normalisierte vorzeichenlose Shorts</translation>
    </message>
    <message>
        <source>unsigned integers</source>
        <translation>vorzeichenlose Ganzzahlen</translation>
    </message>
    <message>
        <source>floats</source>
        <translation>Floats</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>of an unknown type</source>
        <translation>von unbekanntem Typ</translation>
    </message>
    <message>
        <source>%1, marked as normalised</source>
        <translation>%1, als normalisiert gekennzeichnet</translation>
    </message>
    <message>
        <source>it is %1, but it must be a version such as &quot;2.0&quot;.</source>
        <translation>der Wert ist %1, muss aber eine Version wie &quot;2.0&quot; sein.</translation>
    </message>
    <message>
        <source>it is glTF %1, and games load only version 2.</source>
        <translation>es ist glTF %1, Spiele laden aber nur Version 2.</translation>
    </message>
    <message>
        <source>it is glTF %1, and was checked as 2.0.</source>
        <translation>es ist glTF %1 und wurde als 2.0 geprüft.</translation>
    </message>
    <message>
        <source>it asks for a loader of version %1, which is newer than the file itself.</source>
        <translation>verlangt wird ein Loader der Version %1, die neuer ist als die Datei selbst.</translation>
    </message>
    <message>
        <source>%1 is not spelled as an extension&apos;s name is.</source>
        <translation>%1 ist nicht wie der Name einer Erweiterung geschrieben.</translation>
    </message>
    <message>
        <source>Use a prefix in capitals, then words joined by &quot;_&quot;, as in KHR_materials_unlit.</source>
        <translation>Nutzen Sie ein Präfix in Großbuchstaben, dann durch &quot;_&quot; verbundene Wörter, wie in KHR_materials_unlit.</translation>
    </message>
    <message>
        <source>%1 is listed as optional, but a game without it cannot draw the meshes.</source>
        <translation>%1 ist als optional gelistet, aber ohne sie kann ein Spiel die Meshes nicht zeichnen.</translation>
    </message>
    <message>
        <source>Add its name to &quot;extensionsRequired&quot;.</source>
        <translation>Tragen Sie den Namen in &quot;extensionsRequired&quot; ein.</translation>
    </message>
    <message>
        <source>%1 is required but not declared as used.</source>
        <translation>%1 ist erforderlich, aber nicht als verwendet deklariert.</translation>
    </message>
    <message>
        <source>Add its name to &quot;extensionsUsed&quot;, or remove it here.</source>
        <translation>Tragen Sie den Namen in &quot;extensionsUsed&quot; ein oder entfernen Sie ihn hier.</translation>
    </message>
    <message>
        <source>The file requires the extension %1, which is neither checked nor drawn here.</source>
        <translation>Die Datei erfordert die Erweiterung %1, die hier weder geprüft noch gezeichnet wird.</translation>
    </message>
    <message>
        <source>The file requires the extension %1, which is checked but not drawn here.</source>
        <translation>Die Datei erfordert die Erweiterung %1, die hier geprüft, aber nicht gezeichnet wird.</translation>
    </message>
    <message>
        <source>Make sure that the game supports it.</source>
        <translation>Stellen Sie sicher, dass das Spiel sie unterstützt.</translation>
    </message>
    <message>
        <source>it is %1, but it must be image/png or image/jpeg.</source>
        <translation>der Wert ist %1, muss aber image/png oder image/jpeg sein.</translation>
    </message>
    <message>
        <source>Image %1 is damaged from its first bytes.</source>
        <translation>Bild %1 ist von den ersten Bytes an beschädigt.</translation>
    </message>
    <message>
        <source>it says %1, but the image is %2.</source>
        <translation>angegeben ist %1, das Bild ist aber %2.</translation>
    </message>
    <message>
        <source>The file may have been renamed and not converted. Save it again, and export again.</source>
        <translation>Die Datei wurde vielleicht umbenannt statt umgewandelt. Speichern und exportieren Sie sie neu.</translation>
    </message>
    <message>
        <source>PNG or JPEG</source>
        <translation>PNG oder JPEG</translation>
    </message>
    <message>
        <source>Save the image again as PNG or JPEG, and export the model again.</source>
        <translation>Speichern Sie das Bild neu als PNG oder JPEG und exportieren Sie das Modell neu.</translation>
    </message>
    <message>
        <source>The image at %1 is neither PNG nor JPEG, so a game may not draw it.</source>
        <translation>Das Bild bei %1 ist weder PNG noch JPEG; ein Spiel zeichnet es womöglich nicht.</translation>
    </message>
    <message>
        <source>its data is marked as %1, but it is %2.</source>
        <translation>die Daten sind als %1 gekennzeichnet, sind aber %2.</translation>
    </message>
    <message>
        <source>it is cut short.</source>
        <translation>es ist unvollständig.</translation>
    </message>
    <message>
        <source>its header is damaged, or its colours are neither RGB nor grey.</source>
        <translation>der Header ist beschädigt, oder die Farben sind weder RGB noch Graustufen.</translation>
    </message>
    <message>
        <source>it is WebP, but the file does not declare EXT_texture_webp.</source>
        <translation>es ist WebP, aber die Datei deklariert EXT_texture_webp nicht.</translation>
    </message>
    <message>
        <source>it has a colour profile, pixels that are not square, or animation, which games ignore.</source>
        <translation>es hat ein Farbprofil, nicht quadratische Pixel oder eine Animation, was Spiele ignorieren.</translation>
    </message>
    <message>
        <source>If it looks different in the game, save it again as plain sRGB.</source>
        <translation>Sieht es im Spiel anders aus, speichern Sie es neu als einfaches sRGB.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Image %1 is %2 × %3 pixels, past the limit of %4 on a side.</source>
        <translation>Bild %1 hat %2 × %3 Pixel, mehr als das Limit von %4 je Seite.</translation>
    </message>
    <message>
        <source>Make it smaller.</source>
        <translation>Verkleinern Sie es.</translation>
    </message>
    <message>
        <source>its image is given as %1, but it must be %2.</source>
        <translation>das Bild ist als %1 angegeben, muss aber %2 sein.</translation>
    </message>
    <message>
        <source>it ends at byte %1 of a buffer that has %2.</source>
        <translation>das Ende liegt bei Byte %1 eines Buffers mit %2.</translation>
    </message>
    <message>
        <source>it is %1, but it must be a multiple of 4.</source>
        <translation>der Wert ist %1, muss aber ein Vielfaches von 4 sein.</translation>
    </message>
    <message>
        <source>it is %1, but the whole view has %2 bytes.</source>
        <translation>der Wert ist %1, die ganze View hat aber %2 Bytes.</translation>
    </message>
    <message>
        <source>the view holds indices, and only vertices may have a stride.</source>
        <translation>die View enthält Indizes, und nur Vertices dürfen einen Stride haben.</translation>
    </message>
    <message>
        <source>it is %1, but the view&apos;s own stride is %2.</source>
        <translation>der Wert ist %1, der Stride der View selbst aber %2.</translation>
    </message>
    <message>
        <source>the compression is listed as optional, but there is no plain copy of the data.</source>
        <translation>die Kompression ist als optional gelistet, aber es gibt keine unkomprimierte Kopie der Daten.</translation>
    </message>
    <message>
        <source>only bytes and shorts can be normalised.</source>
        <translation>nur Bytes und Shorts lassen sich normalisieren.</translation>
    </message>
    <message>
        <source>it is %1, but matrices start on a multiple of 4.</source>
        <translation>der Wert ist %1, Matrizen beginnen aber bei einem Vielfachen von 4.</translation>
    </message>
    <message>
        <source>%1 numbers</source>
        <translation>%1 Zahlen</translation>
    </message>
    <message>
        <source>a finite number</source>
        <translation>eine endliche Zahl</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>it is %1, but it must be a multiple of %2.</source>
        <translation>der Wert ist %1, muss aber ein Vielfaches von %2 sein.</translation>
    </message>
    <message>
        <source>it starts at byte %1 of its buffer, which is no multiple of %2.</source>
        <translation>der Anfang liegt bei Byte %1 des Buffers, was kein Vielfaches von %2 ist.</translation>
    </message>
    <message>
        <source>it ends at byte %1 of a buffer view that has %2.</source>
        <translation>das Ende liegt bei Byte %1 einer Buffer-View mit %2.</translation>
    </message>
    <message>
        <source>it has elements of %1 bytes, but they are only %2 bytes apart.</source>
        <translation>die Elemente haben %1 Bytes, liegen aber nur %2 Bytes auseinander.</translation>
    </message>
    <message>
        <source>it replaces %1 elements of %2.</source>
        <translation>ersetzt werden %1 Elemente von %2.</translation>
    </message>
    <message>
        <source>it is %1, but measuring the data gives %2.</source>
        <translation>der Wert ist %1, die Messung der Daten ergibt aber %2.</translation>
    </message>
    <message>
        <source>the data reaches %1, past this limit of %2, so a game that trusts the limit will misjudge its size.</source>
        <translation>die Daten reichen bis %1, über diese Grenze von %2 hinaus; ein Spiel, das ihr vertraut, schätzt die Größe falsch ein.</translation>
    </message>
    <message>
        <source>vertices</source>
        <translation>Vertices</translation>
    </message>
    <message>
        <source>indices</source>
        <translation>Indizes</translation>
    </message>
    <message>
        <source>bind matrices</source>
        <translation>Bind-Matrizen</translation>
    </message>
    <message>
        <source>an image</source>
        <translation>ein Bild</translation>
    </message>
    <message>
        <source>the times of keys</source>
        <translation>Key-Zeiten</translation>
    </message>
    <message>
        <source>the values of keys</source>
        <translation>Key-Werte</translation>
    </message>
    <message>
        <source>animation or sparse data</source>
        <translation>Animations- oder Sparse-Daten</translation>
    </message>
    <message>
        <source>it must have either &quot;uri&quot; or &quot;bufferView&quot;, and not both.</source>
        <translation>es muss entweder &quot;uri&quot; oder &quot;bufferView&quot; geben, nicht beides.</translation>
    </message>
    <message>
        <source>it takes %2 from buffer view %1, which is meant for %3.</source>
        <translation>für %2 wird Buffer-View %1 genutzt, die für %3 gedacht ist.</translation>
    </message>
    <message>
        <source>it takes %2 from accessor %1, which is already used for %3.</source>
        <translation>für %2 wird Accessor %1 genutzt, der schon für %3 dient.</translation>
    </message>
    <message>
        <source>its data is %1, but it must be %2.</source>
        <translation>die Daten sind %1, müssen aber %2 sein.</translation>
    </message>
    <message>
        <source>its buffer view has a &quot;byteStride&quot;, which only vertices may have.</source>
        <translation>die Buffer-View hat ein &quot;byteStride&quot;, das nur Vertices haben dürfen.</translation>
    </message>
    <message>
        <source>its accessor lacks &quot;min&quot; or &quot;max&quot;, from which games learn how far it reaches.</source>
        <translation>dem Accessor fehlt &quot;min&quot; oder &quot;max&quot;, woran Spiele seine Ausdehnung erkennen.</translation>
    </message>
    <message>
        <source>it replaces the usual shading, so the material&apos;s other extensions may do nothing.</source>
        <translation>dies ersetzt die übliche Schattierung; die anderen Erweiterungen des Materials bleiben womöglich wirkungslos.</translation>
    </message>
    <message>
        <source>Keep one kind of shading in the material.</source>
        <translation>Behalten Sie nur eine Art der Schattierung im Material.</translation>
    </message>
    <message>
        <source>dispersion does nothing in a material that has no volume.</source>
        <translation>Dispersion bewirkt in einem Material ohne Volumen nichts.</translation>
    </message>
    <message>
        <source>a volume does nothing in a material that lets no light through.</source>
        <translation>ein Volumen bewirkt in einem lichtundurchlässigen Material nichts.</translation>
    </message>
    <message>
        <source>Give the material some transmission, or remove its volume.</source>
        <translation>Geben Sie dem Material etwas Transmission oder entfernen Sie sein Volumen.</translation>
    </message>
    <message>
        <source>a volume has an inside and an outside, but the material is double-sided.</source>
        <translation>ein Volumen hat ein Innen und ein Außen, das Material ist aber doppelseitig.</translation>
    </message>
    <message>
        <source>Turn on Backface Culling for the material.</source>
        <translation>Aktivieren Sie Backface Culling für das Material.</translation>
    </message>
    <message>
        <source>it does nothing, since the alpha mode is not MASK.</source>
        <translation>der Wert bewirkt nichts, da der Alpha-Modus nicht MASK ist.</translation>
    </message>
    <message>
        <source>For a cut-out, set the material to Alpha Clip. Otherwise remove the value.</source>
        <translation>Stellen Sie das Material zum Ausstanzen auf Alpha Clip. Entfernen Sie sonst den Wert.</translation>
    </message>
    <message>
        <source>the emission&apos;s colour is black, so nothing glows at any strength.</source>
        <translation>die Emissionsfarbe ist Schwarz, daher leuchtet bei keiner Stärke etwas.</translation>
    </message>
    <message>
        <source>Give the emission a colour.</source>
        <translation>Geben Sie der Emission eine Farbe.</translation>
    </message>
    <message>
        <source>it has another UV map than the normal map, but both share one set of tangents.</source>
        <translation>die UV-Map ist eine andere als die der Normal Map, doch beide teilen sich die Tangenten.</translation>
    </message>
    <message>
        <source>Use the same UV map for both.</source>
        <translation>Nutzen Sie für beide dieselbe UV-Map.</translation>
    </message>
    <message>
        <source>it has %1 shape keys, but the mesh&apos;s first part has %2.</source>
        <translation>es hat %1 Shape Keys, der erste Teil des Meshes aber %2.</translation>
    </message>
    <message>
        <source>there are %1 weights for %2 shape keys.</source>
        <translation>es gibt %1 Gewichte für %2 Shape Keys.</translation>
    </message>
    <message>
        <source>it has no positions, so it is not drawn.</source>
        <translation>es hat keine Positionen und wird daher nicht gezeichnet.</translation>
    </message>
    <message>
        <source>there are tangents but no normals, so games ignore them.</source>
        <translation>es gibt Tangenten, aber keine Normalen; Spiele ignorieren sie daher.</translation>
    </message>
    <message>
        <source>it has %1 values for %2 vertices.</source>
        <translation>es gibt %1 Werte für %2 Vertices.</translation>
    </message>
    <message>
        <source>glTF has no such attribute here, so games ignore it.</source>
        <translation>glTF kennt hier kein solches Attribut; Spiele ignorieren es daher.</translation>
    </message>
    <message>
        <source>Start the name of an attribute of your own with &quot;_&quot;.</source>
        <translation>Beginnen Sie den Namen eines eigenen Attributs mit &quot;_&quot;.</translation>
    </message>
    <message>
        <source>it holds 32-bit integers, which vertices may not.</source>
        <translation>es enthält 32-Bit-Ganzzahlen, was Vertices nicht dürfen.</translation>
    </message>
    <message>
        <source>Store the attribute as floats.</source>
        <translation>Speichern Sie das Attribut als Floats.</translation>
    </message>
    <message>
        <source>its values do not each start on a multiple of 4 bytes, as graphics cards need.</source>
        <translation>nicht jeder Wert beginnt bei einem Vielfachen von 4 Bytes, wie Grafikkarten es brauchen.</translation>
    </message>
    <message>
        <source>it shares buffer view %1 with other vertex data, so that view needs a &quot;byteStride&quot;.</source>
        <translation>es teilt Buffer-View %1 mit anderen Vertexdaten, daher braucht diese View ein &quot;byteStride&quot;.</translation>
    </message>
    <message>
        <source>it has %1%2 but not every set from 0 up to that.</source>
        <translation>es hat %1%2, aber nicht jeden Satz von 0 bis dahin.</translation>
    </message>
    <message>
        <source>it has %1 usable sets of joints but %2 of weights.</source>
        <translation>es hat %1 brauchbare Sätze von Gelenken, aber %2 von Gewichten.</translation>
    </message>
    <message>
        <source>%1 points do not make whole lines, so the rest are not drawn.</source>
        <translation>%1 Punkte ergeben keine ganzen Linien; der Rest wird nicht gezeichnet.</translation>
    </message>
    <message>
        <source>%1 corners do not make whole triangles, so the rest are not drawn.</source>
        <translation>%1 Ecken ergeben keine ganzen Dreiecke; der Rest wird nicht gezeichnet.</translation>
    </message>
    <message>
        <source>a shape key changes an attribute that the mesh does not have.</source>
        <translation>ein Shape Key ändert ein Attribut, das das Mesh nicht hat.</translation>
    </message>
    <message>
        <source>a shape key has %1 values for %2 vertices.</source>
        <translation>ein Shape Key hat %1 Werte für %2 Vertices.</translation>
    </message>
    <message>
        <source>the material&apos;s textures need the UV map TEXCOORD_%1, which the mesh lacks.</source>
        <translation>die Texturen des Materials brauchen die UV-Map TEXCOORD_%1, die dem Mesh fehlt.</translation>
    </message>
    <message>
        <source>Unwrap the mesh, and export again with UVs turned on.</source>
        <translation>Wickeln Sie das Mesh ab und exportieren Sie neu mit aktivierten UVs.</translation>
    </message>
    <message>
        <source>the material needs tangents, but the mesh has none, and there is no normal map to work them out from.</source>
        <translation>das Material braucht Tangenten, doch das Mesh hat keine, und es gibt keine Normal Map, um sie zu berechnen.</translation>
    </message>
    <message>
        <source>it has a normal map but no tangents, so its shading may differ a little from game to game.</source>
        <translation>es hat eine Normal Map, aber keine Tangenten; die Schattierung kann je nach Spiel leicht abweichen.</translation>
    </message>
    <message>
        <source>variant %1 is given a material more than once.</source>
        <translation>Variante %1 erhält mehrfach ein Material.</translation>
    </message>
    <message>
        <source>Draco holds only triangles and triangle strips.</source>
        <translation>Draco speichert nur Dreiecke und Dreiecksstreifen.</translation>
    </message>
    <message>
        <source>the mesh does not declare this attribute, so games ignore it.</source>
        <translation>das Mesh deklariert dieses Attribut nicht; Spiele ignorieren es daher.</translation>
    </message>
    <message>
        <source>it lists node %1, which is already a child of node %2.</source>
        <translation>er listet Knoten %1, der schon ein Kind von Knoten %2 ist.</translation>
    </message>
    <message>
        <source>it is its own ancestor.</source>
        <translation>er ist sein eigener Vorfahr.</translation>
    </message>
    <message>
        <source>it has a skin, but its mesh has no joints and weights.</source>
        <translation>er hat einen Skin, sein Mesh aber keine Gelenke und Gewichte.</translation>
    </message>
    <message>
        <source>Paint weights on the mesh, or remove its Armature modifier.</source>
        <translation>Malen Sie Gewichte auf das Mesh oder entfernen Sie seinen Armature-Modifier.</translation>
    </message>
    <message>
        <source>its mesh has joints and weights, but there is no skin, so it will not bend.</source>
        <translation>sein Mesh hat Gelenke und Gewichte, verformt sich ohne Skin aber nicht.</translation>
    </message>
    <message>
        <source>it has %1 values for %2 copies.</source>
        <translation>es gibt %1 Werte für %2 Kopien.</translation>
    </message>
    <message>
        <source>the joints do not all lie under one node.</source>
        <translation>die Gelenke liegen nicht alle unter einem Knoten.</translation>
    </message>
    <message>
        <source>Put all the bones under one root bone or armature.</source>
        <translation>Ordnen Sie alle Bones einem Root-Bone oder einer Armature unter.</translation>
    </message>
    <message>
        <source>it names node %1 as the root, but not every joint lies under that. Most games do not read it.</source>
        <translation>als Wurzel ist Knoten %1 genannt, aber nicht jedes Gelenk liegt darunter. Die meisten Spiele lesen das nicht.</translation>
    </message>
    <message>
        <source>Put all the bones under one root bone, or remove &quot;skeleton&quot;.</source>
        <translation>Ordnen Sie alle Bones einem Root-Bone unter oder entfernen Sie &quot;skeleton&quot;.</translation>
    </message>
    <message>
        <source>there are %1 bind matrices for %2 joints.</source>
        <translation>es gibt %1 Bind-Matrizen für %2 Gelenke.</translation>
    </message>
    <message>
        <source>it is in a scene that its joints are not in.</source>
        <translation>er liegt in einer Szene, in der seine Gelenke nicht liegen.</translation>
    </message>
    <message>
        <source>To move or scale a skinned mesh, move or scale its armature.</source>
        <translation>Um ein geskinntes Mesh zu bewegen oder zu skalieren, bewegen oder skalieren Sie seine Armature.</translation>
    </message>
    <message>
        <source>its mesh follows only its joints, so its own transform does nothing.</source>
        <translation>sein Mesh folgt nur den Gelenken, die eigene Transformation bewirkt also nichts.</translation>
    </message>
    <message>
        <source>its mesh follows only its joints, and not the parents above it.</source>
        <translation>sein Mesh folgt nur den Gelenken, nicht den Elternknoten.</translation>
    </message>
    <message>
        <source>%1 (%2 in all, from vertex %3).</source>
        <translation>%1 (insgesamt %2, ab Vertex %3).</translation>
    </message>
    <message>
        <source>joints are named that are not among the skin&apos;s %1</source>
        <translation>es sind Gelenke genannt, die nicht zu den %1 des Skins gehören</translation>
    </message>
    <message>
        <source>vertices name a joint twice</source>
        <translation>Vertices nennen ein Gelenk doppelt</translation>
    </message>
    <message>
        <source>weights are negative</source>
        <translation>Gewichte sind negativ</translation>
    </message>
    <message>
        <source>the usable weights of vertices do not add up to 1, so those may drift as the mesh bends</source>
        <translation>die brauchbaren Gewichte von Vertices ergeben nicht 1, sodass diese beim Verformen abdriften können</translation>
    </message>
    <message>
        <source>joints are named with no weight, which only makes the file compress less well</source>
        <translation>es sind Gelenke ohne Gewicht genannt, wodurch sich die Datei nur schlechter komprimieren lässt</translation>
    </message>
    <message>
        <source>bind matrices do not end in the row 0, 0, 0, 1 (%1 in all, from joint %2).</source>
        <translation>Bind-Matrizen enden nicht mit der Zeile 0, 0, 0, 1 (insgesamt %1, ab Gelenk %2).</translation>
    </message>
    <message>
        <source>Apply the armature&apos;s transforms, and export again.</source>
        <translation>Wenden Sie die Transformationen der Armature an und exportieren Sie neu.</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>mehr als %1</translation>
    </message>
    <message>
        <source>%1 and less than %2</source>
        <translation>%1 und weniger als %2</translation>
    </message>
    <message>
        <source>%1 and at most %2</source>
        <translation>%1 und höchstens %2</translation>
    </message>
    <message>
        <source>it is empty, but it must hold something.</source>
        <translation>der Wert ist leer, muss aber etwas enthalten.</translation>
    </message>
    <message>
        <source>it is empty, and strict loaders want it left out instead.</source>
        <translation>der Wert ist leer; strenge Loader verlangen, dass er dann entfällt.</translation>
    </message>
    <message>
        <source>glTF has no such property here, so games ignore it.</source>
        <translation>glTF kennt hier keine solche Eigenschaft; Spiele ignorieren sie daher.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meinten Sie %1?</translation>
    </message>
    <message>
        <source>the file does not declare this extension, so a game may ignore it.</source>
        <translation>die Datei deklariert diese Erweiterung nicht; ein Spiel ignoriert sie womöglich.</translation>
    </message>
    <message>
        <source>Add its name to &quot;extensionsUsed&quot;.</source>
        <translation>Tragen Sie den Namen in &quot;extensionsUsed&quot; ein.</translation>
    </message>
    <message>
        <source>this extension has no meaning here, so games ignore it.</source>
        <translation>diese Erweiterung hat hier keine Bedeutung; Spiele ignorieren sie daher.</translation>
    </message>
    <message>
        <source>Move it to the kind of object that it extends, or remove it.</source>
        <translation>Verschieben Sie sie zu der Objektart, die sie erweitert, oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>it needs &quot;%1&quot; beside it, which is missing.</source>
        <translation>daneben wird &quot;%1&quot; gebraucht, was fehlt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing, and glTF requires it.</source>
        <translation>&quot;%1&quot; fehlt, glTF verlangt es aber.</translation>
    </message>
    <message>
        <source>%1 is more than a game&apos;s 32-bit numbers can hold.</source>
        <translation>%1 ist mehr, als die 32-Bit-Zahlen eines Spiels fassen.</translation>
    </message>
    <message>
        <source>a whole number from 0</source>
        <translation>eine ganze Zahl ab 0</translation>
    </message>
    <message>
        <source>it refers to one of the &quot;%1&quot;, but the file has no %2 to list them.</source>
        <translation>der Verweis gilt einem der &quot;%1&quot;, aber die Datei hat kein %2, das sie auflistet.</translation>
    </message>
    <message>
        <source>%1 is in the list twice.</source>
        <translation>%1 steht doppelt in der Liste.</translation>
    </message>
    <message>
        <source>its last row is not 0, 0, 0, 1. It may have been written row by row.</source>
        <translation>die letzte Zeile ist nicht 0, 0, 0, 1. Vielleicht wurde die Matrix zeilenweise geschrieben.</translation>
    </message>
    <message>
        <source>Write the matrix column by column, or export again.</source>
        <translation>Schreiben Sie die Matrix spaltenweise oder exportieren Sie neu.</translation>
    </message>
    <message>
        <source>it flattens the node, so games cannot tell which way it is turned.</source>
        <translation>der Knoten wird flachgedrückt, sodass Spiele seine Drehung nicht erkennen.</translation>
    </message>
    <message>
        <source>Give it a scale other than 0 on every axis, and export again.</source>
        <translation>Geben Sie ihm auf jeder Achse eine Skalierung ungleich 0 und exportieren Sie neu.</translation>
    </message>
    <message>
        <source>it shears the node, which games lose when they split it into position, rotation and scale.</source>
        <translation>der Knoten wird geschert, was Spiele beim Zerlegen in Position, Rotation und Skalierung verlieren.</translation>
    </message>
    <message>
        <source>its scale is so large that the Khronos validator takes its rounding for shear.</source>
        <translation>die Skalierung ist so groß, dass der Khronos-Validator ihre Rundung für Scherung hält.</translation>
    </message>
    <message>
        <source>its length is %1 and not 1, so it distorts as well as turns.</source>
        <translation>die Länge ist %1 statt 1, daher verzerrt die Drehung auch.</translation>
    </message>
    <message>
        <source>the node also has a translation, rotation or scale, and games differ on which counts.</source>
        <translation>der Knoten hat auch Translation, Rotation oder Skalierung, und was gilt, hängt vom Spiel ab.</translation>
    </message>
    <message>
        <source>Keep either the matrix or the others.</source>
        <translation>Behalten Sie entweder die Matrix oder die anderen.</translation>
    </message>
    <message>
        <source>it is too large to be split into position, rotation and scale.</source>
        <translation>die Matrix ist zu groß, um sie in Position, Rotation und Skalierung zu zerlegen.</translation>
    </message>
    <message>
        <source>element %1 is not a finite number.</source>
        <translation>Element %1 ist keine endliche Zahl.</translation>
    </message>
    <message>
        <source>In Blender, run Mesh &gt; Clean Up &gt; Degenerate Dissolve and export again.</source>
        <translation>Führen Sie in Blender Mesh &gt; Clean Up &gt; Degenerate Dissolve aus und exportieren Sie neu.</translation>
    </message>
    <message>
        <source>rotations are not of length 1, so they distort as well as turn (%1 in all, from key %2).</source>
        <translation>Rotationen haben nicht die Länge 1 und verzerren daher auch (insgesamt %1, ab Key %2).</translation>
    </message>
    <message>
        <source>it replaces element %1 after element %2, but the numbers must rise.</source>
        <translation>Element %1 wird nach Element %2 ersetzt, die Nummern müssen aber steigen.</translation>
    </message>
    <message>
        <source>it replaces element %1, but there are only %2.</source>
        <translation>Element %1 wird ersetzt, es gibt aber nur %2.</translation>
    </message>
    <message>
        <source>it names vertex %1, but there are only %2.</source>
        <translation>Vertex %1 wird genannt, es gibt aber nur %2.</translation>
    </message>
    <message>
        <source>it holds %1, which graphics cards take as a break and not as a vertex.</source>
        <translation>enthalten ist %1, was Grafikkarten als Unterbrechung statt als Vertex lesen.</translation>
    </message>
    <message>
        <source>Split the mesh, or export it with wider indices.</source>
        <translation>Teilen Sie das Mesh oder exportieren Sie es mit breiteren Indizes.</translation>
    </message>
    <message>
        <source>it is %1, but the Draco data holds %2.</source>
        <translation>der Wert ist %1, die Draco-Daten enthalten aber %2.</translation>
    </message>
    <message>
        <source>directions are not of length 1, so the light falls wrongly there (%1 in all, from vertex %2).</source>
        <translation>Richtungen haben nicht die Länge 1, daher fällt das Licht dort falsch (insgesamt %1, ab Vertex %2).</translation>
    </message>
    <message>
        <source>In Blender, use Mesh &gt; Clean Up &gt; Degenerate Dissolve, then Mesh &gt; Normals &gt; Reset Vectors, and export again.</source>
        <translation>Nutzen Sie in Blender Mesh &gt; Clean Up &gt; Degenerate Dissolve, dann Mesh &gt; Normals &gt; Reset Vectors, und exportieren Sie neu.</translation>
    </message>
    <message>
        <source>tangents end in neither 1 nor -1, so normal maps are bent there (%1 in all, from vertex %2).</source>
        <translation>Tangenten enden weder auf 1 noch -1, daher sind Normal Maps dort verbogen (insgesamt %1, ab Vertex %2).</translation>
    </message>
    <message>
        <source>a vertex colour has the value %1, outside 0 to 1.</source>
        <translation>eine Vertexfarbe hat den Wert %1, außerhalb von 0 bis 1.</translation>
    </message>
    <message>
        <source>Clamp the colours, or store them as bytes.</source>
        <translation>Begrenzen Sie die Farben oder speichern Sie sie als Bytes.</translation>
    </message>
    <message>
        <source>a key is at %1 s, before the clip starts.</source>
        <translation>ein Key liegt bei %1 s, vor Beginn des Clips.</translation>
    </message>
    <message>
        <source>Move the keys so that the first is on frame 0, and export again.</source>
        <translation>Verschieben Sie die Keys so, dass der erste auf Frame 0 liegt, und exportieren Sie neu.</translation>
    </message>
    <message>
        <source>a key at %1 s follows one at %2 s, but the times must rise.</source>
        <translation>ein Key bei %1 s folgt auf einen bei %2 s, die Zeiten müssen aber steigen.</translation>
    </message>
    <message>
        <source>The clip cannot be played: %1 has no node, or keys that do not fit together.</source>
        <translation>Der Clip lässt sich nicht abspielen: %1 hat keinen Knoten oder Keys, die nicht zusammenpassen.</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>it is an FBX file, though its name ends in .glb</source>
        <translation>es ist eine FBX-Datei, obwohl der Name auf .glb endet</translation>
    </message>
    <message>
        <source>it does not start as a GLB does</source>
        <translation>die Datei beginnt nicht wie eine GLB</translation>
    </message>
    <message>
        <source>it ends inside its header</source>
        <translation>die Datei endet mitten im Header</translation>
    </message>
    <message>
        <source>it has version %1, not 2</source>
        <translation>die Datei hat Version %1, nicht 2</translation>
    </message>
    <message>
        <source>it declares a length of %1 bytes</source>
        <translation>die Datei gibt eine Länge von %1 Bytes an</translation>
    </message>
    <message>
        <source>it has %1 bytes, but declares %2</source>
        <translation>die Datei hat %1 Bytes, gibt aber %2 an</translation>
    </message>
    <message>
        <source>%1 bytes follow its end</source>
        <translation>auf ihr Ende folgen %1 Bytes</translation>
    </message>
    <message>
        <source>it is cut short, at %1 of %2 bytes</source>
        <translation>die Datei bricht nach %1 von %2 Bytes ab</translation>
    </message>
    <message>
        <source>it ends inside a chunk</source>
        <translation>die Datei endet mitten in einem Chunk</translation>
    </message>
    <message>
        <source>a chunk is not padded to a multiple of 4 bytes</source>
        <translation>ein Chunk ist nicht auf ein Vielfaches von 4 Bytes aufgefüllt</translation>
    </message>
    <message>
        <source>a chunk reaches past the length that the file declares</source>
        <translation>ein Chunk reicht über die angegebene Dateilänge hinaus</translation>
    </message>
    <message>
        <source>its first chunk is not JSON</source>
        <translation>der erste Chunk ist kein JSON</translation>
    </message>
    <message>
        <source>its JSON is empty</source>
        <translation>das JSON ist leer</translation>
    </message>
    <message>
        <source>it has two chunks of one kind</source>
        <translation>die Datei hat zwei Chunks derselben Art</translation>
    </message>
    <message>
        <source>nothing describes the data that it holds</source>
        <translation>nichts beschreibt die enthaltenen Daten</translation>
    </message>
    <message>
        <source>its binary chunk does not directly follow its JSON</source>
        <translation>der Binär-Chunk folgt nicht direkt auf das JSON</translation>
    </message>
    <message>
        <source>it has a chunk of an unknown kind, which games skip</source>
        <translation>die Datei hat einen Chunk unbekannter Art, den Spiele überspringen</translation>
    </message>
    <message>
        <source>The model cannot be loaded: %1.</source>
        <translation>Das Modell lässt sich nicht laden: %1.</translation>
    </message>
    <message>
        <source>The GLB is not packed as usual: %1.</source>
        <translation>Die GLB ist ungewöhnlich gepackt: %1.</translation>
    </message>
    <message>
        <source>Export it again as glTF Binary (.glb), or get a fresh copy.</source>
        <translation>Exportieren Sie neu als glTF Binary (.glb) oder besorgen Sie eine neue Kopie.</translation>
    </message>
    <message>
        <source>it is a GLB, but a game that goes by its name will read it as text.</source>
        <translation>es ist eine GLB, aber ein Spiel, das nach dem Namen geht, liest sie als Text.</translation>
    </message>
    <message>
        <source>Rename it to end in .glb.</source>
        <translation>Ändern Sie die Endung in .glb.</translation>
    </message>
    <message>
        <source>its text starts with a byte order mark, which glTF forbids.</source>
        <translation>der Text beginnt mit einer Byte Order Mark, was glTF verbietet.</translation>
    </message>
    <message>
        <source>Save it as UTF-8 without a byte order mark.</source>
        <translation>Speichern Sie als UTF-8 ohne Byte Order Mark.</translation>
    </message>
    <message>
        <source>The file is JSON, but not a glTF model.</source>
        <translation>Die Datei ist JSON, aber kein glTF-Modell.</translation>
    </message>
    <message>
        <source>node %1</source>
        <translation>Knoten %1</translation>
    </message>
    <message>
        <source>The Draco data of %1 is damaged.</source>
        <translation>Die Draco-Daten von %1 sind beschädigt.</translation>
    </message>
    <message>
        <source>This system&apos;s Draco is too old for %1, so it was neither checked nor drawn.</source>
        <translation>Das Draco dieses Systems ist zu alt für %1; es wurde weder geprüft noch gezeichnet.</translation>
    </message>
    <message>
        <source>Export without compression, or build Modwright with a newer Draco.</source>
        <translation>Exportieren Sie ohne Kompression oder bauen Sie Modwright mit einem neueren Draco.</translation>
    </message>
    <message>
        <source>%1 cannot be edited: %2.</source>
        <translation>%1 lässt sich nicht bearbeiten: %2.</translation>
    </message>
    <message>
        <source>it belongs to the base game</source>
        <translation>die Datei gehört zum Basisspiel</translation>
    </message>
    <message>
        <source>it cannot be read</source>
        <translation>die Datei ist nicht lesbar</translation>
    </message>
    <message>
        <source>The GLB is cut short or is not a GLB</source>
        <translation>Die GLB ist unvollständig oder keine GLB</translation>
    </message>
    <message>
        <source>Its header or chunk lengths do not match its bytes. A download or export that was interrupted is the usual cause.</source>
        <translation>Header oder Chunk-Längen passen nicht zu ihren Bytes. Meist liegt es an einem abgebrochenen Download oder Export.</translation>
    </message>
    <message>
        <source>The file is not glTF 2</source>
        <translation>Die Datei ist kein glTF 2</translation>
    </message>
    <message>
        <source>Games load glTF 2.x only; version 1 is a different format.</source>
        <translation>Spiele laden nur glTF 2.x; Version 1 ist ein anderes Format.</translation>
    </message>
    <message>
        <source>A property is missing, mistyped or out of range</source>
        <translation>Eine Eigenschaft fehlt, hat den falschen Typ oder liegt außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>The glTF specification fixes each property&apos;s type and range.</source>
        <translation>Die glTF-Spezifikation legt Typ und Bereich jeder Eigenschaft fest.</translation>
    </message>
    <message>
        <source>A property is not part of glTF</source>
        <translation>Eine Eigenschaft gehört nicht zu glTF</translation>
    </message>
    <message>
        <source>Games ignore it. It is a slip of the keyboard, or data that belongs under extras.</source>
        <translation>Spiele ignorieren sie. Es ist ein Tippfehler, oder die Daten gehören unter extras.</translation>
    </message>
    <message>
        <source>An extension is undeclared or out of place</source>
        <translation>Eine Erweiterung ist nicht deklariert oder fehl am Platz</translation>
    </message>
    <message>
        <source>A file lists each extension that it uses, and again each that it cannot be drawn without.</source>
        <translation>Eine Datei listet jede genutzte Erweiterung auf, und nochmals jede, ohne die sie sich nicht zeichnen lässt.</translation>
    </message>
    <message>
        <source>An index refers to something that does not exist</source>
        <translation>Ein Index verweist auf etwas, das nicht existiert</translation>
    </message>
    <message>
        <source>Nodes, meshes, materials and data refer to one another by their place in a list.</source>
        <translation>Knoten, Meshes, Materialien und Daten verweisen über ihren Listenplatz aufeinander.</translation>
    </message>
    <message>
        <source>The nodes do not form a tree</source>
        <translation>Die Knoten bilden keinen Baum</translation>
    </message>
    <message>
        <source>A node has one parent at most, is not its own ancestor, and a scene lists only nodes that have no parent.</source>
        <translation>Ein Knoten hat höchstens einen Elternknoten und ist nicht sein eigener Vorfahr; eine Szene listet nur elternlose Knoten.</translation>
    </message>
    <message>
        <source>A node&apos;s transform is not a plain one</source>
        <translation>Die Transformation eines Knotens ist keine einfache</translation>
    </message>
    <message>
        <source>A node has either a matrix without shear, or a translation, a rotation of length 1 and a scale.</source>
        <translation>Ein Knoten hat entweder eine Matrix ohne Scherung oder eine Translation, eine Rotation der Länge 1 und eine Skalierung.</translation>
    </message>
    <message>
        <source>Binary data is missing or too short</source>
        <translation>Binärdaten fehlen oder sind zu kurz</translation>
    </message>
    <message>
        <source>A buffer must hold as many bytes as it declares, and each view must lie inside it.</source>
        <translation>Ein Buffer muss so viele Bytes enthalten, wie er angibt, und jede View muss in ihm liegen.</translation>
    </message>
    <message>
        <source>An accessor reaches past its data or holds bad values</source>
        <translation>Ein Accessor reicht über seine Daten hinaus oder hat ungültige Werte</translation>
    </message>
    <message>
        <source>Its elements must lie inside its buffer view and be finite numbers.</source>
        <translation>Seine Elemente müssen in seiner Buffer-View liegen und endliche Zahlen sein.</translation>
    </message>
    <message>
        <source>An accessor&apos;s limits are missing or do not match its data</source>
        <translation>Die Grenzen eines Accessors fehlen oder passen nicht zu den Daten</translation>
    </message>
    <message>
        <source>Games take a mesh&apos;s size and a clip&apos;s length from min and max, and hide a mesh whose box is off the screen. A small difference is a warning. Compressed data need only lie inside them.</source>
        <translation>Spiele entnehmen min und max die Größe eines Meshes und die Länge eines Clips und blenden ein Mesh aus, dessen Box außerhalb des Bildes liegt. Eine kleine Abweichung ist eine Warnung. Komprimierte Daten müssen nur innerhalb liegen.</translation>
    </message>
    <message>
        <source>A mesh&apos;s attributes or indices do not fit together</source>
        <translation>Attribute oder Indizes eines Meshes passen nicht zusammen</translation>
    </message>
    <message>
        <source>All attributes need the right format and the same count, and each index must name a vertex.</source>
        <translation>Alle Attribute brauchen das richtige Format und dieselbe Anzahl, und jeder Index muss einen Vertex bezeichnen.</translation>
    </message>
    <message>
        <source>Normals or tangents are faulty or missing</source>
        <translation>Normalen oder Tangenten sind fehlerhaft oder fehlen</translation>
    </message>
    <message>
        <source>Each must have a length of 1, or the surface is lit wrongly. Normal maps need tangents.</source>
        <translation>Jede muss die Länge 1 haben, sonst wird die Oberfläche falsch beleuchtet. Normal Maps brauchen Tangenten.</translation>
    </message>
    <message>
        <source>A skin does not fit its mesh</source>
        <translation>Ein Skin passt nicht zu seinem Mesh</translation>
    </message>
    <message>
        <source>Each joint that a vertex names must exist and have a bind matrix.</source>
        <translation>Jedes Gelenk, das ein Vertex nennt, muss existieren und eine Bind-Matrix haben.</translation>
    </message>
    <message>
        <source>A vertex&apos;s skin weights are faulty</source>
        <translation>Die Skin-Gewichte eines Vertex sind fehlerhaft</translation>
    </message>
    <message>
        <source>They must add up to 1, none may be negative, and each must name a different joint.</source>
        <translation>Ihre Summe muss 1 sein, keines darf negativ sein, und jedes muss ein anderes Gelenk nennen.</translation>
    </message>
    <message>
        <source>An animation&apos;s keys or targets are faulty</source>
        <translation>Keys oder Ziele einer Animation sind fehlerhaft</translation>
    </message>
    <message>
        <source>Times must rise from 0, each needs its values, and each track needs a target of its own.</source>
        <translation>Zeiten müssen ab 0 steigen, jede braucht ihre Werte und jede Spur ein eigenes Ziel.</translation>
    </message>
    <message>
        <source>A camera or light has impossible settings</source>
        <translation>Eine Kamera oder ein Licht hat unmögliche Einstellungen</translation>
    </message>
    <message>
        <source>A camera&apos;s view must have a size and a depth, and a spot light&apos;s inner cone must lie inside its outer one.</source>
        <translation>Das Sichtfeld einer Kamera braucht Größe und Tiefe, und der innere Kegel eines Spots muss im äußeren liegen.</translation>
    </message>
    <message>
        <source>Part of a material cannot take effect</source>
        <translation>Ein Teil eines Materials kann nicht wirken</translation>
    </message>
    <message>
        <source>It depends on a UV map or on another setting that is not there.</source>
        <translation>Er hängt von einer UV-Map oder einer anderen Einstellung ab, die fehlt.</translation>
    </message>
    <message>
        <source>Compressed data cannot be decoded</source>
        <translation>Komprimierte Daten lassen sich nicht dekodieren</translation>
    </message>
    <message>
        <source>The meshopt or Draco stream is damaged or does not match its description.</source>
        <translation>Der meshopt- oder Draco-Stream ist beschädigt oder passt nicht zu seiner Beschreibung.</translation>
    </message>
    <message>
        <source>An image is damaged or of an unknown format</source>
        <translation>Ein Bild ist beschädigt oder hat ein unbekanntes Format</translation>
    </message>
    <message>
        <source>Core glTF allows PNG and JPEG. Another format is a warning unless an extension declares it.</source>
        <translation>glTF selbst erlaubt PNG und JPEG. Ein anderes Format ist eine Warnung, sofern keine Erweiterung es deklariert.</translation>
    </message>
    <message>
        <source>The model is past a limit</source>
        <translation>Das Modell überschreitet ein Limit</translation>
    </message>
    <message>
        <source>Modwright decodes up to 2 GiB for one model, places up to a million meshes with 500 million vertices between them, and reads images of up to 16,384 pixels on a side.</source>
        <translation>Modwright dekodiert bis zu 2 GiB je Modell, platziert bis zu einer Million Meshes mit zusammen 500 Millionen Vertices und liest Bilder bis 16384 Pixel Kantenlänge.</translation>
    </message>
    <message>
        <source>This system&apos;s decoder is too old for the file</source>
        <translation>Der Decoder dieses Systems ist zu alt für die Datei</translation>
    </message>
    <message>
        <source>The file may be sound, but its meshes were neither checked nor drawn. Newer meshopt data needs meshoptimizer 1.0.</source>
        <translation>Die Datei mag in Ordnung sein, doch ihre Meshes wurden weder geprüft noch gezeichnet. Neuere meshopt-Daten brauchen meshoptimizer 1.0.</translation>
    </message>
    <message>
        <source>Part of the file could not be checked</source>
        <translation>Ein Teil der Datei ließ sich nicht prüfen</translation>
    </message>
    <message>
        <source>It needs an extension that Modwright does not know, or data at a network address. Nothing is ever fetched.</source>
        <translation>Er braucht eine Erweiterung, die Modwright nicht kennt, oder Daten von einer Netzwerkadresse. Es wird nie etwas abgerufen.</translation>
    </message>
    <message>
        <source>The file has no scene</source>
        <translation>Die Datei hat keine Szene</translation>
    </message>
    <message>
        <source>That is valid for a library of parts, but a game that loads the scene draws nothing.</source>
        <translation>Für eine Teilebibliothek ist das gültig, aber ein Spiel, das die Szene lädt, zeichnet nichts.</translation>
    </message>
    <message>
        <source>The importer stopped while it read %1, so the file is probably damaged. Export it again, as glTF if you can.</source>
        <translation>Der Importer brach beim Lesen von %1 ab, die Datei ist also wohl beschädigt. Exportieren Sie sie neu, möglichst als glTF.</translation>
    </message>
    <message>
        <source>%1 was not imported within %2 seconds. Convert it with &quot;modwright import&quot;.</source>
        <translation>%1 wurde nicht binnen %2 Sekunden importiert. Wandeln Sie die Datei mit &quot;modwright import&quot; um.</translation>
    </message>
    <message>
        <source>not stated, so taken as metres</source>
        <translation>nicht angegeben, daher Meter angenommen</translation>
    </message>
    <message>
        <source>metres</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>centimetres</source>
        <translation>Zentimeter</translation>
    </message>
    <message>
        <source>millimetres</source>
        <translation>Millimeter</translation>
    </message>
    <message>
        <source>inches</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>feet</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Format: %1</source>
        <translation>Format: %1</translation>
    </message>
    <message>
        <source>Units: %1</source>
        <translation>Einheit: %1</translation>
    </message>
    <message>
        <source>Up axis: %1</source>
        <translation>Hochachse: %1</translation>
    </message>
    <message>
        <source>Up axis: not stated</source>
        <translation>Hochachse: nicht angegeben</translation>
    </message>
    <message>
        <source>Size: %1 × %2 × %3 m</source>
        <translation>Größe: %1 × %2 × %3 m</translation>
    </message>
    <message>
        <source>Triangles: %1</source>
        <translation>Dreiecke: %1</translation>
    </message>
    <message>
        <source>Triangles: %1, reduced from %2</source>
        <translation>Dreiecke: %1, reduziert von %2</translation>
    </message>
    <message>
        <source>Texture not found: %1</source>
        <translation>Textur nicht gefunden: %1</translation>
    </message>
    <message>
        <source>its data cannot be read, so it cannot be drawn.</source>
        <translation>die Daten sind nicht lesbar und lassen sich daher nicht zeichnen.</translation>
    </message>
    <message>
        <source>Node %1 is too large or too far away to be measured.</source>
        <translation>Knoten %1 ist zu groß oder zu weit entfernt, um ihn zu messen.</translation>
    </message>
    <message>
        <source>Check its position and scale, and those of its parents.</source>
        <translation>Prüfen Sie seine Position und Skalierung und die seiner Elternknoten.</translation>
    </message>
    <message>
        <source>The model places more than the limit of %1 meshes or %2 vertices.</source>
        <translation>Das Modell platziert mehr als das Limit von %1 Meshes oder %2 Vertices.</translation>
    </message>
    <message>
        <source>Reduce or split it.</source>
        <translation>Reduzieren oder teilen Sie es.</translation>
    </message>
    <message>
        <source>The file has no scene, so there is nothing to draw.</source>
        <translation>Die Datei hat keine Szene, daher gibt es nichts zu zeichnen.</translation>
    </message>
    <message>
        <source>If it is meant to be a model, export it again with its objects included.</source>
        <translation>Soll es ein Modell sein, exportieren Sie es neu samt seinen Objekten.</translation>
    </message>
    <message>
        <source>the images before it take all the memory allowed</source>
        <translation>die Bilder davor belegen den ganzen erlaubten Speicher</translation>
    </message>
    <message>
        <source>Image %1 is not drawn: %2.</source>
        <translation>Bild %1 wird nicht gezeichnet: %2.</translation>
    </message>
    <message>
        <source>%1 × %2 × %3 m · 1 triangle</source>
        <translation>%1 × %2 × %3 m · 1 Dreieck</translation>
    </message>
    <message>
        <source>%1 × %2 × %3 m · %4 triangles</source>
        <translation>%1 × %2 × %3 m · %4 Dreiecke</translation>
    </message>
    <message>
        <source>There are no meshes to draw.</source>
        <translation>Es gibt keine Meshes zu zeichnen.</translation>
    </message>
    <message>
        <source>%1 cannot be placed, because its parent is scaled to nothing.</source>
        <translation>%1 lässt sich nicht platzieren, weil der Elternknoten auf null skaliert ist.</translation>
    </message>
    <message>
        <source>%1 cannot be placed there: it is too far away.</source>
        <translation>%1 lässt sich dort nicht platzieren: zu weit entfernt.</translation>
    </message>
    <message>
        <source>%1 cannot be put under itself.</source>
        <translation>%1 lässt sich nicht sich selbst unterordnen.</translation>
    </message>
    <message>
        <source>%1 cannot keep its pose there: it is turned against an uneven scale. Apply the scale in Blender first.</source>
        <translation>%1 kann die Lage dort nicht behalten: Der Knoten ist gegen eine ungleichmäßige Skalierung gedreht. Wenden Sie zuerst in Blender die Skalierung an.</translation>
    </message>
    <message>
        <source>%1 cannot be deleted, because a skin or an animation uses it.</source>
        <translation>%1 lässt sich nicht löschen, weil ein Skin oder eine Animation den Knoten nutzt.</translation>
    </message>
    <message>
        <source>Its nodes are nested past the limit of %1 levels.</source>
        <translation>Die Knoten sind tiefer als das Limit von %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 million vertices.</source>
        <translation>Es hat mehr als das Limit von %1 Millionen Vertices.</translation>
    </message>
    <message>
        <source>Its meshes cannot be read.</source>
        <translation>Die Meshes sind nicht lesbar.</translation>
    </message>
    <message>
        <source>Export it as glTF 2.0.</source>
        <translation>Exportieren Sie es als glTF 2.0.</translation>
    </message>
    <message>
        <source>Correct the value, or export the model again.</source>
        <translation>Korrigieren Sie den Wert oder exportieren Sie das Modell neu.</translation>
    </message>
    <message>
        <source>Move data of your own under &quot;extras&quot;.</source>
        <translation>Verschieben Sie eigene Daten unter &quot;extras&quot;.</translation>
    </message>
    <message>
        <source>Correct the number, which counts from 0, or export the model again.</source>
        <translation>Korrigieren Sie die Nummer, die ab 0 zählt, oder exportieren Sie das Modell neu.</translation>
    </message>
    <message>
        <source>Give each object one parent at most, and export again.</source>
        <translation>Geben Sie jedem Objekt höchstens ein Elternobjekt und exportieren Sie neu.</translation>
    </message>
    <message>
        <source>In Blender, use Object &gt; Apply &gt; All Transforms and export again.</source>
        <translation>Nutzen Sie in Blender Object &gt; Apply &gt; All Transforms und exportieren Sie neu.</translation>
    </message>
    <message>
        <source>Import the model and export it again, which measures it anew.</source>
        <translation>Importieren und exportieren Sie das Modell erneut; dabei wird es neu vermessen.</translation>
    </message>
    <message>
        <source>Export again with Normals and Tangents turned on.</source>
        <translation>Exportieren Sie neu mit aktivierten Normals und Tangents.</translation>
    </message>
    <message>
        <source>Export the mesh together with its whole armature, with Skinning turned on.</source>
        <translation>Exportieren Sie das Mesh samt ganzer Armature, mit aktiviertem Skinning.</translation>
    </message>
    <message>
        <source>In Blender&apos;s Weight Paint mode, use Weights &gt; Clean, then Limit Total and Normalize All, and export again.</source>
        <translation>Nutzen Sie in Blenders Modus Weight Paint Weights &gt; Clean, dann Limit Total und Normalize All, und exportieren Sie neu.</translation>
    </message>
    <message>
        <source>Bake the animation, or export it again with sampling turned on.</source>
        <translation>Backen Sie die Animation oder exportieren Sie sie neu mit aktiviertem Sampling.</translation>
    </message>
    <message>
        <source>Correct its settings, or export without cameras and lights.</source>
        <translation>Korrigieren Sie die Einstellungen oder exportieren Sie ohne Kameras und Lichter.</translation>
    </message>
    <message>
        <source>Correct the material, and export again.</source>
        <translation>Korrigieren Sie das Material und exportieren Sie neu.</translation>
    </message>
    <message>
        <source>Accessor %1</source>
        <translation>Accessor %1</translation>
    </message>
    <message>
        <source>Animation %1</source>
        <translation>Animation %1</translation>
    </message>
    <message>
        <source>Buffer %1</source>
        <translation>Buffer %1</translation>
    </message>
    <message>
        <source>Buffer view %1</source>
        <translation>Buffer-View %1</translation>
    </message>
    <message>
        <source>Camera %1</source>
        <translation>Kamera %1</translation>
    </message>
    <message>
        <source>Image %1</source>
        <translation>Bild %1</translation>
    </message>
    <message>
        <source>Material %1</source>
        <translation>Material %1</translation>
    </message>
    <message>
        <source>Mesh %1</source>
        <translation>Mesh %1</translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation>Knoten %1</translation>
    </message>
    <message>
        <source>Sampler %1</source>
        <translation>Sampler %1</translation>
    </message>
    <message>
        <source>Scene %1</source>
        <translation>Szene %1</translation>
    </message>
    <message>
        <source>Skin %1</source>
        <translation>Skin %1</translation>
    </message>
    <message>
        <source>Texture %1</source>
        <translation>Textur %1</translation>
    </message>
    <message>
        <source>%1 of mesh %2</source>
        <translation>%1 von Mesh %2</translation>
    </message>
    <message>
        <source>%1 of animation %2</source>
        <translation>%1 von Animation %2</translation>
    </message>
    <message>
        <source>it is %1, but it must be %2.</source>
        <translation>der Wert ist %1. Verlangt: %2.</translation>
    </message>
    <message>
        <source>it refers to number %1 of &quot;%2&quot;, but there are none.</source>
        <translation>der Verweis gilt Nummer %1 von &quot;%2&quot;, aber davon gibt es keine.</translation>
    </message>
    <message>
        <source>it refers to number %1 of &quot;%2&quot;, but those end at number %3.</source>
        <translation>der Verweis gilt Nummer %1 von &quot;%2&quot;, aber diese enden bei Nummer %3.</translation>
    </message>
    <message>
        <source>The file has more than %1 findings of the kind %2; the rest are not listed.</source>
        <translation>Die Datei hat mehr als %1 Befunde der Art %2; der Rest wird nicht aufgelistet.</translation>
    </message>
    <message>
        <source>Mend those that are listed, and check again.</source>
        <translation>Beheben Sie die aufgelisteten und prüfen Sie erneut.</translation>
    </message>
    <message>
        <source>Export the model again. If the fault stays, the exporter or a tool after it is to blame.</source>
        <translation>Exportieren Sie das Modell neu. Bleibt der Fehler, liegt es am Exporter oder an einem Werkzeug danach.</translation>
    </message>
    <message>
        <source>The model: %1</source>
        <translation>Das Modell: %1</translation>
    </message>
    <message>
        <source>The model (%1): %2</source>
        <translation>Das Modell (%1): %2</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1 (%2): %3</translation>
    </message>
    <message>
        <source>the meshopt data is damaged.</source>
        <translation>die meshopt-Daten sind beschädigt.</translation>
    </message>
    <message>
        <source>the meshopt data is damaged, in %1 views in all.</source>
        <translation>die meshopt-Daten sind beschädigt, in insgesamt %1 Views.</translation>
    </message>
    <message>
        <source>Get a fresh copy, or compress the original again.</source>
        <translation>Besorgen Sie eine neue Kopie oder komprimieren Sie das Original erneut.</translation>
    </message>
    <message>
        <source>The model unpacks to more than the limit of %1 GiB.</source>
        <translation>Entpackt überschreitet das Modell das Limit von %1 GiB.</translation>
    </message>
    <message>
        <source>the data embedded here is not a valid data: address in base64.</source>
        <translation>die hier eingebetteten Daten sind keine gültige data:-Adresse in Base64.</translation>
    </message>
    <message>
        <source>it is embedded as text, which takes a third more room than a GLB needs.</source>
        <translation>die Daten sind als Text eingebettet, was ein Drittel mehr Platz braucht als in einer GLB.</translation>
    </message>
    <message>
        <source>Export again as glTF Binary (.glb).</source>
        <translation>Exportieren Sie neu als glTF Binary (.glb).</translation>
    </message>
    <message>
        <source>%1 is neither a path nor an address.</source>
        <translation>%1 ist weder Pfad noch Adresse.</translation>
    </message>
    <message>
        <source>Give the file&apos;s path from the model&apos;s folder, with no colon in it.</source>
        <translation>Geben Sie den Dateipfad ab dem Ordner des Modells an, ohne Doppelpunkt.</translation>
    </message>
    <message>
        <source>%1 is a network address, so it was not read.</source>
        <translation>%1 ist eine Netzwerkadresse und wurde daher nicht gelesen.</translation>
    </message>
    <message>
        <source>Ship the file with the model, or embed it.</source>
        <translation>Liefern Sie die Datei mit dem Modell aus oder betten Sie sie ein.</translation>
    </message>
    <message>
        <source>%1 lies outside the mod, so players will not have it.</source>
        <translation>%1 liegt außerhalb des Mods und wird Spielern daher fehlen.</translation>
    </message>
    <message>
        <source>Move the file into the mod and use a relative path, or embed it.</source>
        <translation>Verschieben Sie die Datei in den Mod und nutzen Sie einen relativen Pfad, oder betten Sie sie ein.</translation>
    </message>
    <message>
        <source>its data is marked as %1, and not as application/octet-stream.</source>
        <translation>die Daten sind als %1 gekennzeichnet, nicht als application/octet-stream.</translation>
    </message>
    <message>
        <source>it names no file, and the GLB has no binary chunk.</source>
        <translation>es ist keine Datei genannt, und die GLB hat keinen Binär-Chunk.</translation>
    </message>
    <message>
        <source>the GLB holds %1 bytes more than it uses.</source>
        <translation>die GLB enthält %1 Bytes mehr, als sie nutzt.</translation>
    </message>
    <message>
        <source>it names no file, so it has no data.</source>
        <translation>es ist keine Datei genannt, daher fehlen die Daten.</translation>
    </message>
    <message>
        <source>it declares %1 bytes, but has only %2.</source>
        <translation>angegeben sind %1 Bytes, vorhanden nur %2.</translation>
    </message>
    <message>
        <source>The data may be cut short, or left from an older export. Export the model again.</source>
        <translation>Die Daten sind womöglich unvollständig oder stammen aus einem älteren Export. Exportieren Sie das Modell neu.</translation>
    </message>
    <message>
        <source>This system&apos;s meshoptimizer %1 is too old for this file&apos;s compression, so its meshes were neither checked nor drawn.</source>
        <translation>Der meshoptimizer %1 dieses Systems ist zu alt für die Kompression dieser Datei; ihre Meshes wurden weder geprüft noch gezeichnet.</translation>
    </message>
    <message>
        <source>Compress it with EXT_meshopt_compression (gltfpack -c), or build Modwright with meshoptimizer 1.0 or later.</source>
        <translation>Komprimieren Sie mit EXT_meshopt_compression (gltfpack -c) oder bauen Sie Modwright mit meshoptimizer 1.0 oder neuer.</translation>
    </message>
    <message>
        <source>%1 has attributes of different lengths.</source>
        <translation>%1 hat Attribute unterschiedlicher Länge.</translation>
    </message>
    <message>
        <source>The keys of %1 cannot be read.</source>
        <translation>Die Keys von %1 sind nicht lesbar.</translation>
    </message>
    <message>
        <source>Its data cannot be read.</source>
        <translation>Die Daten sind nicht lesbar.</translation>
    </message>
    <message>
        <source>The result would have an error: %1</source>
        <translation>Das Ergebnis hätte einen Fehler: %1</translation>
    </message>
    <message>
        <source>%1 has the extension %2, which may depend on the data that would change.</source>
        <translation>%1 hat die Erweiterung %2, die von den zu ändernden Daten abhängen könnte.</translation>
    </message>
    <message>
        <source>The result would be past the limit of %1 MiB.</source>
        <translation>Das Ergebnis würde das Limit von %1 MiB überschreiten.</translation>
    </message>
    <message>
        <source>Buffer %1 has extras, which merging the buffers would lose.</source>
        <translation>Buffer %1 hat extras, die beim Zusammenführen der Buffer verloren gingen.</translation>
    </message>
    <message>
        <source>The data of buffer view %1 cannot be read.</source>
        <translation>Die Daten von Buffer-View %1 sind nicht lesbar.</translation>
    </message>
    <message>
        <source>Size in metres</source>
        <translation>Größe in Metern</translation>
    </message>
    <message>
        <source>Middle of its base</source>
        <translation>Mitte der Grundfläche</translation>
    </message>
    <message>
        <source>Triangles without normals</source>
        <translation>Dreiecke ohne Normalen</translation>
    </message>
    <message>
        <source>Nodes with a transform</source>
        <translation>Knoten mit Transformation</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>Meshes</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>Kompression</translation>
    </message>
    <message>
        <source>Linked files</source>
        <translation>Verknüpfte Dateien</translation>
    </message>
    <message>
        <source>Bytes, with linked files</source>
        <translation>Bytes, mit verknüpften Dateien</translation>
    </message>
    <message>
        <source>Unknown extensions, left as they are</source>
        <translation>Unbekannte Erweiterungen, unverändert</translation>
    </message>
    <message>
        <source>The instances of %1 would be skewed by the scale above them.</source>
        <translation>Die Instanzen von %1 würden durch die Skalierung darüber verzerrt.</translation>
    </message>
    <message>
        <source>%1 cannot be read from within the mod.</source>
        <translation>%1 ist innerhalb des Mods nicht lesbar.</translation>
    </message>
    <message>
        <source>The texture %1 is left out: %2.</source>
        <translation>Die Textur %1 entfällt: %2.</translation>
    </message>
    <message>
        <source>glTF takes only PNG and JPEG</source>
        <translation>glTF nimmt nur PNG und JPEG</translation>
    </message>
    <message>
        <source>glTF has no place for a separate %1 map</source>
        <translation>glTF hat keinen Platz für eine separate %1-Map</translation>
    </message>
    <message>
        <source>The mesh %1 has a value that is not a number.</source>
        <translation>Das Mesh %1 hat einen Wert, der keine Zahl ist.</translation>
    </message>
    <message>
        <source>The node %1 has a transform that is not a number.</source>
        <translation>Die Transformation des Knotens %1 enthält keine gültige Zahl.</translation>
    </message>
    <message>
        <source>It is damaged, or of a version that assimp cannot read: %1</source>
        <translation>Die Datei ist beschädigt oder hat eine Version, die assimp nicht liest: %1</translation>
    </message>
    <message>
        <source>The material file %1 was not found, so colours and textures are missing.</source>
        <translation>Die Materialdatei %1 wurde nicht gefunden, daher fehlen Farben und Texturen.</translation>
    </message>
    <message>
        <source>Skins and animations are left out; the rest pose is kept.</source>
        <translation>Skins und Animationen entfallen; die Ruhepose bleibt.</translation>
    </message>
    <message>
        <source>Skins and animations are left out; the stored pose is kept.</source>
        <translation>Skins und Animationen entfallen; die gespeicherte Pose bleibt.</translation>
    </message>
    <message>
        <source>It cannot be read.</source>
        <translation>Die Datei ist nicht lesbar.</translation>
    </message>
    <message>
        <source>It does not exist.</source>
        <translation>Die Datei existiert nicht.</translation>
    </message>
    <message>
        <source>Only glTF, GLB, FBX, OBJ, DAE, STL and PLY files can be; export it as one.</source>
        <translation>Möglich sind nur glTF, GLB, FBX, OBJ, DAE, STL und PLY; exportieren Sie in eines davon.</translation>
    </message>
    <message>
        <source>It is past the limit of %1 MiB.</source>
        <translation>Die Datei überschreitet das Limit von %1 MiB.</translation>
    </message>
    <message>
        <source>Its parts cannot be reduced to %1 triangles; join or delete small ones.</source>
        <translation>Die Teile lassen sich nicht auf %1 Dreiecke reduzieren; vereinen oder löschen Sie kleine.</translation>
    </message>
    <message>
        <source>It is too large to be measured.</source>
        <translation>Das Modell ist zu groß zum Messen.</translation>
    </message>
    <message>
        <source>It holds no mesh.</source>
        <translation>Die Datei enthält kein Mesh.</translation>
    </message>
    <message>
        <source>The scale must be a number above 0.</source>
        <translation>Die Skalierung muss eine Zahl über 0 sein.</translation>
    </message>
    <message>
        <source>%1 cannot be imported. %2</source>
        <translation>%1 lässt sich nicht importieren. %2</translation>
    </message>
    <message>
        <source>%1 is not an object, so %2 cannot be put into it</source>
        <translation>%1 ist kein Objekt, daher lässt sich %2 nicht einfügen</translation>
    </message>
    <message>
        <source>the edit lies past the end of the text</source>
        <translation>die Änderung liegt hinter dem Textende</translation>
    </message>
    <message>
        <source>there is no %1</source>
        <translation>%1 gibt es nicht</translation>
    </message>
    <message>
        <source>it is not valid JSON</source>
        <translation>es ist kein gültiges JSON</translation>
    </message>
    <message>
        <source>The key %1 is repeated, and only its last value counts.</source>
        <translation>Der Schlüssel %1 kommt mehrfach vor; nur sein letzter Wert zählt.</translation>
    </message>
    <message>
        <source>Remove the one that you do not want.</source>
        <translation>Entfernen Sie den unerwünschten.</translation>
    </message>
    <message>
        <source>Remove the copy</source>
        <translation>Kopie entfernen</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>Restore it, or delete it.</source>
        <translation>Stellen Sie die Datei wieder her oder löschen Sie sie.</translation>
    </message>
    <message>
        <source>The file holds only zero bytes, as happens when a computer stops during a save.</source>
        <translation>Die Datei enthält nur Nullbytes, wie nach einem Rechnerausfall beim Speichern.</translation>
    </message>
    <message>
        <source>Restore it.</source>
        <translation>Stellen Sie sie wieder her.</translation>
    </message>
    <message>
        <source>The file is UTF-16 without a byte order mark, which no JSON reader takes.</source>
        <translation>Die Datei ist UTF-16 ohne Byte Order Mark, was kein JSON-Parser annimmt.</translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation>Speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>Dies ist kein gültiges JSON: %1.</translation>
    </message>
    <message>
        <source>Correct it here. The rest of the file is checked once it can be read.</source>
        <translation>Korrigieren Sie es hier. Der Rest der Datei wird geprüft, sobald sie lesbar ist.</translation>
    </message>
    <message>
        <source>The file is past a limit: %1.</source>
        <translation>Die Datei überschreitet ein Limit: %1.</translation>
    </message>
    <message>
        <source>Flatten it or split it.</source>
        <translation>Verschachteln Sie weniger oder teilen Sie sie.</translation>
    </message>
    <message>
        <source>JSON has no comments, so other programs refuse this file.</source>
        <translation>JSON kennt keine Kommentare; andere Programme lehnen diese Datei daher ab.</translation>
    </message>
    <message>
        <source>Remove the comment, or keep its words under a key such as &quot;notes&quot;.</source>
        <translation>Entfernen Sie den Kommentar oder legen Sie seinen Text unter einem Schlüssel wie &quot;notes&quot; ab.</translation>
    </message>
    <message>
        <source>Remove the comment</source>
        <translation>Kommentar entfernen</translation>
    </message>
    <message>
        <source>A comma follows the last item, so other programs refuse this file.</source>
        <translation>Auf das letzte Element folgt ein Komma; andere Programme lehnen diese Datei daher ab.</translation>
    </message>
    <message>
        <source>Remove the comma.</source>
        <translation>Entfernen Sie das Komma.</translation>
    </message>
    <message>
        <source>Remove the comma</source>
        <translation>Komma entfernen</translation>
    </message>
    <message>
        <source>A comma is missing after this value, so other programs refuse this file.</source>
        <translation>Nach diesem Wert fehlt ein Komma; andere Programme lehnen diese Datei daher ab.</translation>
    </message>
    <message>
        <source>Add the comma.</source>
        <translation>Ergänzen Sie das Komma.</translation>
    </message>
    <message>
        <source>Add the comma</source>
        <translation>Komma ergänzen</translation>
    </message>
    <message>
        <source>This number has a comma in it, so other programs refuse this file.</source>
        <translation>Diese Zahl enthält ein Komma; andere Programme lehnen diese Datei daher ab.</translation>
    </message>
    <message>
        <source>Write fractions with a point, and thousands with no separator.</source>
        <translation>Schreiben Sie Dezimalzahlen mit Punkt und Tausender ohne Trennzeichen.</translation>
    </message>
    <message>
        <source>Use a point</source>
        <translation>Punkt verwenden</translation>
    </message>
    <message>
        <source>This text is in curly or single quotes, so other programs refuse this file.</source>
        <translation>Dieser Text steht in typografischen oder einfachen Anführungszeichen; andere Programme lehnen diese Datei daher ab.</translation>
    </message>
    <message>
        <source>Use straight double quotes throughout, and a plain text editor.</source>
        <translation>Nutzen Sie überall gerade doppelte Anführungszeichen und einen reinen Texteditor.</translation>
    </message>
    <message>
        <source>Straighten the quotes</source>
        <translation>Anführungszeichen begradigen</translation>
    </message>
    <message>
        <source>A no-break or invisible space stands here, so other programs refuse this file.</source>
        <translation>Hier steht ein geschütztes oder unsichtbares Leerzeichen; andere Programme lehnen diese Datei daher ab.</translation>
    </message>
    <message>
        <source>Use ordinary spaces throughout.</source>
        <translation>Nutzen Sie überall normale Leerzeichen.</translation>
    </message>
    <message>
        <source>Use ordinary spaces</source>
        <translation>Normale Leerzeichen nutzen</translation>
    </message>
    <message>
        <source>This text is not UTF-8, so its accented letters will be garbled.</source>
        <translation>Dieser Text ist kein UTF-8; Umlaute und Akzente werden daher verstümmelt.</translation>
    </message>
    <message>
        <source>Save the file as UTF-8.</source>
        <translation>Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>The file starts with a byte order mark, which some JSON readers refuse.</source>
        <translation>Die Datei beginnt mit einer Byte Order Mark, die manche JSON-Parser ablehnen.</translation>
    </message>
    <message>
        <source>The file is UTF-16 or UTF-32, which many JSON readers refuse.</source>
        <translation>Die Datei ist UTF-16 oder UTF-32, was viele JSON-Parser ablehnen.</translation>
    </message>
    <message>
        <source>If the game or its build does not take it, save it as UTF-8 without a mark.</source>
        <translation>Nimmt das Spiel oder sein Build sie nicht an, speichern Sie sie als UTF-8 ohne BOM.</translation>
    </message>
    <message>
        <source>Save as plain UTF-8</source>
        <translation>Als reines UTF-8 speichern</translation>
    </message>
    <message>
        <source>%1 is in quotes, which makes it text. A number is wanted here.</source>
        <translation>%1 steht in Anführungszeichen und ist damit Text. Hier ist eine Zahl verlangt.</translation>
    </message>
    <message>
        <source>Write %1 without the quotes.</source>
        <translation>Schreiben Sie %1 ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>Remove the quotes</source>
        <translation>Anführungszeichen entfernen</translation>
    </message>
    <message>
        <source>The file is not JSON</source>
        <translation>Die Datei ist kein JSON</translation>
    </message>
    <message>
        <source>Reading stopped at this place, so nothing else in the file was checked.</source>
        <translation>Das Lesen brach hier ab, daher wurde sonst nichts in der Datei geprüft.</translation>
    </message>
    <message>
        <source>The JSON is past a limit</source>
        <translation>Das JSON überschreitet ein Limit</translation>
    </message>
    <message>
        <source>Modwright reads up to 256 levels of nesting and 20 million values.</source>
        <translation>Modwright liest bis zu 256 Verschachtelungsebenen und 20 Millionen Werte.</translation>
    </message>
    <message>
        <source>JSON has no comments</source>
        <translation>JSON kennt keine Kommentare</translation>
    </message>
    <message>
        <source>Editors show them, but games and build scripts refuse the whole file.</source>
        <translation>Editoren zeigen sie, aber Spiele und Build-Skripte lehnen die ganze Datei ab.</translation>
    </message>
    <message>
        <source>A comma follows the last item</source>
        <translation>Auf das letzte Element folgt ein Komma</translation>
    </message>
    <message>
        <source>JavaScript allows it; JSON does not.</source>
        <translation>JavaScript erlaubt das, JSON nicht.</translation>
    </message>
    <message>
        <source>A comma is missing between two members</source>
        <translation>Zwischen zwei Einträgen fehlt ein Komma</translation>
    </message>
    <message>
        <source>Usually a line was added after what had been the last one.</source>
        <translation>Meist wurde nach der bisher letzten Zeile eine weitere angefügt.</translation>
    </message>
    <message>
        <source>A number has a comma in it</source>
        <translation>Eine Zahl enthält ein Komma</translation>
    </message>
    <message>
        <source>JSON writes fractions with a point, and thousands with no separator.</source>
        <translation>JSON schreibt Dezimalzahlen mit Punkt und Tausender ohne Trennzeichen.</translation>
    </message>
    <message>
        <source>Text is in curly or single quotes</source>
        <translation>Text steht in typografischen oder einfachen Anführungszeichen</translation>
    </message>
    <message>
        <source>Word processors and chat programs curl quotes. JSON takes only straight double ones.</source>
        <translation>Textverarbeitungen und Chatprogramme setzen typografische Anführungszeichen. JSON nimmt nur gerade doppelte.</translation>
    </message>
    <message>
        <source>A space is not an ordinary one</source>
        <translation>Ein Leerzeichen ist kein normales</translation>
    </message>
    <message>
        <source>Text copied from a web page brings no-break and zero-width spaces, which JSON refuses.</source>
        <translation>Aus Webseiten kopierter Text bringt geschützte und breitenlose Leerzeichen mit, die JSON ablehnt.</translation>
    </message>
    <message>
        <source>A number is in quotes</source>
        <translation>Eine Zahl steht in Anführungszeichen</translation>
    </message>
    <message>
        <source>That makes it text, where a number is wanted.</source>
        <translation>Damit ist sie Text, wo eine Zahl verlangt ist.</translation>
    </message>
    <message>
        <source>The file starts with a byte order mark</source>
        <translation>Die Datei beginnt mit einer Byte Order Mark</translation>
    </message>
    <message>
        <source>Modwright reads it like any other and keeps the mark, but a game or its build may not.</source>
        <translation>Modwright liest sie wie jede andere und behält die Marke, ein Spiel oder sein Build aber vielleicht nicht.</translation>
    </message>
    <message>
        <source>An object has the same key twice</source>
        <translation>Ein Objekt hat denselben Schlüssel zweimal</translation>
    </message>
    <message>
        <source>The last one wins, so changing an earlier one has no effect.</source>
        <translation>Der letzte gewinnt; einen früheren zu ändern bewirkt also nichts.</translation>
    </message>
    <message>
        <source>Text is not UTF-8</source>
        <translation>Text ist kein UTF-8</translation>
    </message>
    <message>
        <source>The file was saved in an old code page, so its accented letters will be garbled.</source>
        <translation>Die Datei wurde in einer alten Codepage gespeichert; Umlaute und Akzente werden daher verstümmelt.</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>das Dateiende</translation>
    </message>
    <message>
        <source>the file ends where %1 should come</source>
        <translation>die Datei endet, wo %1 kommen sollte</translation>
    </message>
    <message>
        <source>it holds the conflict markers of an unfinished merge</source>
        <translation>die Datei enthält Konfliktmarken eines nicht abgeschlossenen Merges</translation>
    </message>
    <message>
        <source>a zero byte stands where %1 should come</source>
        <translation>ein Nullbyte steht, wo %1 kommen sollte</translation>
    </message>
    <message>
        <source>%1 stands where %2 should come</source>
        <translation>%1 steht, wo %2 kommen sollte</translation>
    </message>
    <message>
        <source>a comment is never closed</source>
        <translation>ein Kommentar wird nie geschlossen</translation>
    </message>
    <message>
        <source>it is nested more than %1 levels deep</source>
        <translation>sie ist mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>it has more than %1 values</source>
        <translation>sie hat mehr als %1 Werte</translation>
    </message>
    <message>
        <source>a comma or %1</source>
        <translation>ein Komma oder %1</translation>
    </message>
    <message>
        <source>a key in double quotes</source>
        <translation>ein Schlüssel in doppelten Anführungszeichen</translation>
    </message>
    <message>
        <source>a colon</source>
        <translation>ein Doppelpunkt</translation>
    </message>
    <message>
        <source>text is missing its closing quote</source>
        <translation>einem Text fehlt das schließende Anführungszeichen</translation>
    </message>
    <message>
        <source>text holds a raw tab or control character</source>
        <translation>ein Text enthält einen rohen Tabulator oder ein Steuerzeichen</translation>
    </message>
    <message>
        <source>a backslash in text must be doubled</source>
        <translation>ein Backslash im Text muss verdoppelt werden</translation>
    </message>
    <message>
        <source>a digit</source>
        <translation>eine Ziffer</translation>
    </message>
    <message>
        <source>a number may not start with a zero</source>
        <translation>eine Zahl darf nicht mit einer Null beginnen</translation>
    </message>
    <message>
        <source>Player in a race</source>
        <translation>Spieler im Rennen</translation>
    </message>
    <message>
        <source>AI rider %1</source>
        <translation>KI-Fahrer %1</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Geist</translation>
    </message>
    <message>
        <source>A role renames the material, so that the spec&apos;s colours reach it.</source>
        <translation>Eine Rolle benennt das Material um, damit es die Farben der Spec erhält.</translation>
    </message>
    <message>
        <source>livery and fin take the livery colour, chassis and fork the metal colour, and glow the glow colour.</source>
        <translation>livery und fin erhalten die Lackfarbe, chassis und fork die Metallfarbe und glow die Leuchtfarbe.</translation>
    </message>
    <message>
        <source>Bike</source>
        <translation>Bike</translation>
    </message>
    <message>
        <source>There is no spec, so these are the root&apos;s custom properties.</source>
        <translation>Es gibt keine Spec, daher sind dies die eigenen Eigenschaften der Wurzel.</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Physik</translation>
    </message>
    <message>
        <source>Shown in the game&apos;s viewer only. They do not change handling, which comes from variants.ts.</source>
        <translation>Nur im Viewer des Spiels sichtbar. Das Fahrverhalten ändern sie nicht; es kommt aus variants.ts.</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Applied by the batch build. A race overrides the livery and glow colours with its own tints.</source>
        <translation>Wird vom Batch-Build angewendet. Ein Rennen ersetzt Lack- und Leuchtfarbe durch eigene Tönungen.</translation>
    </message>
    <message>
        <source>The rider&apos;s origin. The game ignores it above y = 0.4.</source>
        <translation>Der Ursprung des Fahrers. Über y = 0.4 ignoriert ihn das Spiel.</translation>
    </message>
    <message>
        <source>Required, but never read: the chase camera is fixed.</source>
        <translation>Erforderlich, aber nie gelesen: Die Verfolgerkamera ist fest.</translation>
    </message>
    <message>
        <source>A trail starts here. The game&apos;s left is -X.</source>
        <translation>Hier beginnt eine Spur. Links ist im Spiel -X.</translation>
    </message>
    <message>
        <source>A trail starts here. The game&apos;s right is +X.</source>
        <translation>Hier beginnt eine Spur. Rechts ist im Spiel +X.</translation>
    </message>
    <message>
        <source>Starts the trail only if there are no thruster sockets.</source>
        <translation>Startet die Spur nur, wenn es keine Düsen-Sockets gibt.</translation>
    </message>
    <message>
        <source>Metres from the root, with +Y up and the nose at +Z. The game requires nose_cam but never reads it.</source>
        <translation>Meter ab der Wurzel, mit +Y oben und der Nase bei +Z. Das Spiel verlangt nose_cam, liest es aber nie.</translation>
    </message>
    <message>
        <source>Required, but physics ignores it: every bike collides as the same capsule, 0.9 m wide and 2.1 m long.</source>
        <translation>Erforderlich, aber von der Physik ignoriert: Jedes Bike kollidiert als dieselbe Kapsel, 0.9 m breit und 2.1 m lang.</translation>
    </message>
    <message>
        <source>Apply the spec to the model</source>
        <translation>Spec auf das Modell anwenden</translation>
    </message>
    <message>
        <source>Writes the spec&apos;s stats and colours into the GLB, as the game&apos;s batch build does.</source>
        <translation>Schreibt Kennwerte und Farben der Spec in die GLB, wie der Batch-Build des Spiels.</translation>
    </message>
    <message>
        <source>Bikes</source>
        <translation>Bikes</translation>
    </message>
    <message>
        <source>The game does not draw the parts shown in see-through red.</source>
        <translation>Die durchscheinend roten Teile zeichnet das Spiel nicht.</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>Begrenzung</translation>
    </message>
    <message>
        <source>Forward arrow</source>
        <translation>Vorwärtspfeil</translation>
    </message>
    <message>
        <source>forward</source>
        <translation>vorwärts</translation>
    </message>
    <message>
        <source>Hover height</source>
        <translation>Schwebehöhe</translation>
    </message>
    <message>
        <source>hovers at %1 m</source>
        <translation>schwebt auf %1 m</translation>
    </message>
    <message>
        <source>A race tints _livery and _glow materials and paints everything matte.</source>
        <translation>Ein Rennen tönt _livery- und _glow-Materialien und macht alles matt.</translation>
    </message>
    <message>
        <source>A race takes the livery from variants.ts, makes the glow orange and paints everything matte.</source>
        <translation>Ein Rennen nimmt den Lack aus variants.ts, färbt das Leuchten orange und macht alles matt.</translation>
    </message>
    <message>
        <source>As the file is now. The batch build will apply the spec&apos;s stats and colours.</source>
        <translation>Wie die Datei jetzt ist. Der Batch-Build wird Kennwerte und Farben der Spec anwenden.</translation>
    </message>
    <message>
        <source>The GLB itself differs until a build, or Asset &gt; Apply the spec to the model.</source>
        <translation>Die GLB selbst weicht ab bis zu einem Build oder Asset &gt; Spec auf das Modell anwenden.</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Look</translation>
    </message>
    <message>
        <source>After the build</source>
        <translation>Nach dem Build</translation>
    </message>
    <message>
        <source>As exported</source>
        <translation>Wie exportiert</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Bühne</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Untersuchen</translation>
    </message>
    <message>
        <source>With a rider</source>
        <translation>Mit Fahrer</translation>
    </message>
    <message>
        <source>Line-up</source>
        <translation>Aufstellung</translation>
    </message>
    <message>
        <source>%1 has not been built yet. Export the bike from Blender, and it appears here.</source>
        <translation>%1 wurde noch nicht gebaut. Exportieren Sie das Bike aus Blender, dann erscheint es hier.</translation>
    </message>
    <message>
        <source>The game finds the root, the sockets and the collider by their custom properties, and Blender leaves those out unless Include &gt; Custom Properties is ticked.</source>
        <translation>Das Spiel findet Wurzel, Sockets und Collider über ihre eigenen Eigenschaften, und Blender lässt diese weg, wenn Include &gt; Custom Properties nicht aktiviert ist.</translation>
    </message>
    <message>
        <source>Tags are on the mesh data, not on the object</source>
        <translation>Tags stehen an den Mesh-Daten, nicht am Objekt</translation>
    </message>
    <message>
        <source>Blender has a Custom Properties panel in both the Object and the Data tab. The export checks count only those of the object.</source>
        <translation>Blender hat sowohl im Tab Object als auch im Tab Data ein Panel Custom Properties. Die Exportprüfung zählt nur die des Objekts.</translation>
    </message>
    <message>
        <source>No node is the bike&apos;s root</source>
        <translation>Kein Knoten ist die Wurzel des Bikes</translation>
    </message>
    <message>
        <source>The game cannot load a bike without a node whose kind is &quot;bike&quot;.</source>
        <translation>Ohne einen Knoten mit kind &quot;bike&quot; kann das Spiel ein Bike nicht laden.</translation>
    </message>
    <message>
        <source>More than one node is a root</source>
        <translation>Mehr als ein Knoten ist Wurzel</translation>
    </message>
    <message>
        <source>The export checks demand exactly one; the loader would draw only the last.</source>
        <translation>Die Exportprüfung verlangt genau eine; der Loader würde nur die letzte zeichnen.</translation>
    </message>
    <message>
        <source>The root is not named bike_root</source>
        <translation>Die Wurzel heißt nicht bike_root</translation>
    </message>
    <message>
        <source>The loader ignores the name, but the batch build needs it. That build runs for each spec, so for a bike with no spec this is a warning.</source>
        <translation>Der Loader ignoriert den Namen, aber der Batch-Build braucht ihn. Dieser läuft je Spec; bei einem Bike ohne Spec ist dies daher eine Warnung.</translation>
    </message>
    <message>
        <source>The root&apos;s bike_id is absent or is another bike&apos;s</source>
        <translation>Die bike_id der Wurzel fehlt oder gehört einem anderen Bike</translation>
    </message>
    <message>
        <source>It is usually left over from Save As. The add-on refuses a stale id; the batch build overwrites it.</source>
        <translation>Meist ist sie ein Rest von Save As. Das Add-on lehnt eine veraltete ID ab; der Batch-Build überschreibt sie.</translation>
    </message>
    <message>
        <source>A stat on the root is not a usable number</source>
        <translation>Ein Kennwert der Wurzel ist keine brauchbare Zahl</translation>
    </message>
    <message>
        <source>The game reads mass_kg, top_speed_mps and hover_height as 0 unless they are numbers.</source>
        <translation>Das Spiel liest mass_kg, top_speed_mps und hover_height als 0, wenn sie keine Zahlen sind.</translation>
    </message>
    <message>
        <source>A part is not under the root</source>
        <translation>Ein Teil liegt nicht unter der Wurzel</translation>
    </message>
    <message>
        <source>The game draws only what is under the root, and nothing tells you so.</source>
        <translation>Das Spiel zeichnet nur, was unter der Wurzel liegt, ohne darauf hinzuweisen.</translation>
    </message>
    <message>
        <source>One of the five sockets is missing</source>
        <translation>Einer der fünf Sockets fehlt</translation>
    </message>
    <message>
        <source>The export checks demand the slots seat, nose_cam, fx_thruster_l, fx_thruster_r and fx_exhaust, spelled exactly so. A near miss is named.</source>
        <translation>Die Exportprüfung verlangt die Slots seat, nose_cam, fx_thruster_l, fx_thruster_r und fx_exhaust, genau so geschrieben. Beinahe-Treffer werden genannt.</translation>
    </message>
    <message>
        <source>Two sockets have the same slot</source>
        <translation>Zwei Sockets haben denselben Slot</translation>
    </message>
    <message>
        <source>The export checks refuse a repeat of one of the five slots. For any other slot the last socket wins, which is a warning.</source>
        <translation>Die Exportprüfung lehnt es ab, wenn sich einer der fünf Slots wiederholt. Bei anderen Slots gewinnt der letzte Socket, was eine Warnung ist.</translation>
    </message>
    <message>
        <source>A socket has no slot</source>
        <translation>Ein Socket hat keinen Slot</translation>
    </message>
    <message>
        <source>The game finds sockets by slot, so it cannot use this one.</source>
        <translation>Das Spiel findet Sockets über den Slot und kann diesen daher nicht nutzen.</translation>
    </message>
    <message>
        <source>Geometry is under a socket or collider</source>
        <translation>Geometrie liegt unter einem Socket oder Collider</translation>
    </message>
    <message>
        <source>The game hides sockets and colliders with everything under them. Put the socket under the mesh instead. A collider that is itself a mesh is only a note.</source>
        <translation>Das Spiel blendet Sockets und Collider samt allem darunter aus. Ordnen Sie stattdessen den Socket dem Mesh unter. Ein Collider, der selbst ein Mesh ist, ergibt nur einen Hinweis.</translation>
    </message>
    <message>
        <source>The bike does not face +Z</source>
        <translation>Das Bike zeigt nicht nach +Z</translation>
    </message>
    <message>
        <source>The game drives a bike towards +Z with +Y up; in Blender the nose points along -Y. The direction is judged from the thrusters, the hull and nose_cam, which must agree.</source>
        <translation>Das Spiel fährt ein Bike nach +Z, mit +Y oben; in Blender zeigt die Nase nach -Y. Die Richtung wird aus Düsen, Rumpf und nose_cam bestimmt, die übereinstimmen müssen.</translation>
    </message>
    <message>
        <source>The left and right thrusters are swapped</source>
        <translation>Linke und rechte Düse sind vertauscht</translation>
    </message>
    <message>
        <source>The game calls +X right, so fx_thruster_l belongs at -X. Seen from behind the bike, that is on the screen&apos;s right.</source>
        <translation>Das Spiel nennt +X rechts, also gehört fx_thruster_l nach -X. Von hinten gesehen ist das rechts auf dem Bildschirm.</translation>
    </message>
    <message>
        <source>The seat is too high for the game to use</source>
        <translation>Der Sitz ist zu hoch für das Spiel</translation>
    </message>
    <message>
        <source>The game ignores a seat more than 0.4 m above the root. Its own bikes have theirs from -0.24 to 0.25 m.</source>
        <translation>Das Spiel ignoriert einen Sitz mehr als 0.4 m über der Wurzel. Bei seinen eigenen Bikes liegt er zwischen -0.24 und 0.25 m.</translation>
    </message>
    <message>
        <source>There is no collider</source>
        <translation>Es gibt keinen Collider</translation>
    </message>
    <message>
        <source>The export checks demand at least one node whose kind is &quot;collider&quot;.</source>
        <translation>Die Exportprüfung verlangt mindestens einen Knoten mit kind &quot;collider&quot;.</translation>
    </message>
    <message>
        <source>A collider&apos;s shape is unknown</source>
        <translation>Die Form eines Colliders ist unbekannt</translation>
    </message>
    <message>
        <source>The loader takes box, sphere, cylinder and capsule, in lower case, and silently drops anything else.</source>
        <translation>Der Loader nimmt box, sphere, cylinder und capsule, kleingeschrieben, und verwirft alles andere stillschweigend.</translation>
    </message>
    <message>
        <source>A collider&apos;s size is absent or not positive</source>
        <translation>Die Größe eines Colliders fehlt oder ist nicht positiv</translation>
    </message>
    <message>
        <source>A box needs half_extents with three positive numbers, a sphere a radius, and a cylinder or capsule a radius and a height.</source>
        <translation>Ein Quader braucht half_extents mit drei positiven Zahlen, eine Kugel radius, ein Zylinder oder eine Kapsel radius und height.</translation>
    </message>
    <message>
        <source>A collider is not directly under the root</source>
        <translation>Ein Collider liegt nicht direkt unter der Wurzel</translation>
    </message>
    <message>
        <source>The loader reads a collider&apos;s own position and ignores its parents&apos;.</source>
        <translation>Der Loader liest die eigene Position eines Colliders und ignoriert die seiner Elternknoten.</translation>
    </message>
    <message>
        <source>Half extents are in Blender&apos;s axis order</source>
        <translation>Die Halbmaße stehen in Blenders Achsenreihenfolge</translation>
    </message>
    <message>
        <source>Custom properties are not converted on export, so Blender&apos;s x, y, z must be typed as x, z, y.</source>
        <translation>Eigene Eigenschaften werden beim Export nicht umgerechnet; Blenders x, y, z ist daher als x, z, y einzugeben.</translation>
    </message>
    <message>
        <source>Half extents differ from the empty&apos;s scale</source>
        <translation>Die Halbmaße weichen von der Skalierung des Emptys ab</translation>
    </message>
    <message>
        <source>Rescaling the empty changes what Blender shows, but not the half_extents that the game reads.</source>
        <translation>Das Skalieren des Emptys ändert, was Blender zeigt, aber nicht die half_extents, die das Spiel liest.</translation>
    </message>
    <message>
        <source>The colliders are far from the hull&apos;s size or place</source>
        <translation>Die Collider weichen stark von Größe oder Lage des Rumpfs ab</translation>
    </message>
    <message>
        <source>Together they should cover at least half of the hull&apos;s length, and 0.3 m or a quarter of its width and height, and reach past it by no more than 0.3 m and half its size.</source>
        <translation>Zusammen sollten sie mindestens die halbe Rumpflänge und 0.3 m oder ein Viertel von Breite und Höhe abdecken und höchstens 0.3 m und die halbe Rumpfgröße überstehen.</translation>
    </message>
    <message>
        <source>The model uses compression that the game cannot read</source>
        <translation>Das Modell nutzt eine Kompression, die das Spiel nicht liest</translation>
    </message>
    <message>
        <source>The game has no Draco, meshopt or KTX2 decoder. Where the file also holds plain data, this is a warning.</source>
        <translation>Das Spiel hat keinen Draco-, meshopt- oder KTX2-Decoder. Enthält die Datei auch unkomprimierte Daten, ist dies eine Warnung.</translation>
    </message>
    <message>
        <source>A spec value has the wrong type, range or form</source>
        <translation>Typ, Bereich oder Form eines Spec-Werts ist falsch</translation>
    </message>
    <message>
        <source>The game&apos;s schema refuses the spec, so the bike drops out of the build.</source>
        <translation>Das Schema des Spiels lehnt die Spec ab, das Bike fällt also aus dem Build.</translation>
    </message>
    <message>
        <source>The spec lacks its id or its displayName</source>
        <translation>Der Spec fehlt id oder displayName</translation>
    </message>
    <message>
        <source>Both the guide and the game&apos;s schema demand them.</source>
        <translation>Sowohl die Anleitung als auch das Schema des Spiels verlangen sie.</translation>
    </message>
    <message>
        <source>The spec lacks a block or a field</source>
        <translation>Der Spec fehlt ein Block oder Feld</translation>
    </message>
    <message>
        <source>The guide calls physics and appearance optional, but the game&apos;s schema demands both, whole, and its batch build refuses a spec without them.</source>
        <translation>Die Anleitung nennt physics und appearance optional, aber das Schema des Spiels verlangt beide vollständig, und der Batch-Build lehnt eine Spec ohne sie ab.</translation>
    </message>
    <message>
        <source>A block has a key that the game does not know</source>
        <translation>Ein Block hat einen Schlüssel, den das Spiel nicht kennt</translation>
    </message>
    <message>
        <source>The game&apos;s schema allows further keys at the top of a spec, but not inside physics or appearance.</source>
        <translation>Das Schema des Spiels erlaubt weitere Schlüssel auf oberster Ebene einer Spec, aber nicht in physics oder appearance.</translation>
    </message>
    <message>
        <source>The spec does not name the game&apos;s schema</source>
        <translation>Die Spec nennt das Schema des Spiels nicht</translation>
    </message>
    <message>
        <source>The batch build validates each spec against the file that its $schema names, and refuses one without.</source>
        <translation>Der Batch-Build validiert jede Spec gegen die Datei, die ihr $schema nennt, und lehnt sie ohne diese Angabe ab.</translation>
    </message>
    <message>
        <source>The spec has a legacy block</source>
        <translation>Die Spec hat einen veralteten Block</translation>
    </message>
    <message>
        <source>The build accepts and ignores geometry and rider; both now come from the model.</source>
        <translation>Der Build akzeptiert und ignoriert geometry und rider; beides kommt jetzt aus dem Modell.</translation>
    </message>
    <message>
        <source>The spec&apos;s id differs from its file name</source>
        <translation>Die ID der Spec weicht vom Dateinamen ab</translation>
    </message>
    <message>
        <source>The id, not the file name, selects the .blend and names the GLB.</source>
        <translation>Die ID, nicht der Dateiname, wählt die .blend und benennt die GLB.</translation>
    </message>
    <message>
        <source>The id has an underscore</source>
        <translation>Die ID enthält einen Unterstrich</translation>
    </message>
    <message>
        <source>The spec allows one, but the Blender add-on does not. An id with _livery or _glow in it also gets every material tinted in a race.</source>
        <translation>Die Spec erlaubt das, das Blender-Add-on nicht. Bei einer ID mit _livery oder _glow wird im Rennen zudem jedes Material getönt.</translation>
    </message>
    <message>
        <source>The spec&apos;s stats differ from the model&apos;s</source>
        <translation>Die Kennwerte der Spec weichen vom Modell ab</translation>
    </message>
    <message>
        <source>The game&apos;s viewer shows the model&apos;s until the batch build copies the spec&apos;s into it. A stat that the model lacks altogether is a note.</source>
        <translation>Der Viewer des Spiels zeigt die des Modells, bis der Batch-Build die der Spec hineinkopiert. Ein Kennwert, der dem Modell ganz fehlt, ist ein Hinweis.</translation>
    </message>
    <message>
        <source>A material just misses its conventional name</source>
        <translation>Ein Material verfehlt knapp seinen vorgesehenen Namen</translation>
    </message>
    <message>
        <source>The build recolours only materials named exactly mat_bike_&lt;id&gt;_&lt;role&gt;, and skips others without a message.</source>
        <translation>Der Build färbt nur Materialien um, die genau mat_bike_&lt;id&gt;_&lt;role&gt; heißen, und überspringt andere ohne Meldung.</translation>
    </message>
    <message>
        <source>No material will receive an appearance colour</source>
        <translation>Eine Farbe des Aussehens erreicht kein Material</translation>
    </message>
    <message>
        <source>liveryColor goes to the roles livery and fin, metalColor to chassis and fork, and glowColor to glow.</source>
        <translation>liveryColor geht an die Rollen livery und fin, metalColor an chassis und fork, glowColor an glow.</translation>
    </message>
    <message>
        <source>The spec&apos;s GLB has not been built</source>
        <translation>Die GLB der Spec wurde nicht gebaut</translation>
    </message>
    <message>
        <source>GLBs are often kept out of version control, so only the spec was checked.</source>
        <translation>GLBs liegen oft nicht in der Versionsverwaltung; daher wurde nur die Spec geprüft.</translation>
    </message>
    <message>
        <source>The model is not where the game looks for it</source>
        <translation>Das Modell liegt nicht, wo das Spiel es sucht</translation>
    </message>
    <message>
        <source>The game loads public/assets/bikes/&lt;id&gt;.glb.</source>
        <translation>Das Spiel lädt public/assets/bikes/&lt;id&gt;.glb.</translation>
    </message>
    <message>
        <source>A bike in the game&apos;s folder has no spec</source>
        <translation>Ein Bike im Ordner des Spiels hat keine Spec</translation>
    </message>
    <message>
        <source>Without one, the batch build leaves it out of the manifest and so out of the viewer.</source>
        <translation>Ohne Spec nimmt der Batch-Build es nicht ins Manifest und damit nicht in den Viewer auf.</translation>
    </message>
    <message>
        <source>%1 It said:
%2</source>
        <translation>%1 Die Meldung:
%2</translation>
    </message>
    <message>
        <source>Opening the .blend</source>
        <translation>Öffne die .blend</translation>
    </message>
    <message>
        <source>The build was cancelled.</source>
        <translation>Der Build wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Blender was stopped at the time limit of %1 s.</source>
        <translation>Blender wurde beim Zeitlimit von %1 s gestoppt.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportiere</translation>
    </message>
    <message>
        <source>Blender was not found on PATH. Install it, or name it with --blender or with Choose Blender in the window. --spec-only needs no Blender.</source>
        <translation>Blender wurde im PATH nicht gefunden. Installieren Sie es oder geben Sie es mit --blender oder im Fenster mit Blender wählen an. --spec-only braucht kein Blender.</translation>
    </message>
    <message>
        <source>The settings name %1 as Blender, but that is not a program. Use --blender, or Choose Blender in the window.</source>
        <translation>Die Einstellungen nennen %1 als Blender, doch das ist kein Programm. Nutzen Sie --blender oder im Fenster Blender wählen.</translation>
    </message>
    <message>
        <source>%1 was named as Blender, but it is not a program.</source>
        <translation>%1 wurde als Blender angegeben, ist aber kein Programm.</translation>
    </message>
    <message>
        <source>Nothing can be written in the temporary folder %1.</source>
        <translation>In den temporären Ordner %1 lässt sich nichts schreiben.</translation>
    </message>
    <message>
        <source>%1 could not be started: %2.</source>
        <translation>%1 ließ sich nicht starten: %2.</translation>
    </message>
    <message>
        <source>Blender crashed.</source>
        <translation>Blender ist abgestürzt.</translation>
    </message>
    <message>
        <source>Blender failed with status %1.</source>
        <translation>Blender schlug mit Status %1 fehl.</translation>
    </message>
    <message>
        <source>Blender ended without writing a GLB.</source>
        <translation>Blender endete, ohne eine GLB zu schreiben.</translation>
    </message>
    <message>
        <source>Blender cannot open %1 inside an archive. Extract the archive first.</source>
        <translation>Blender kann %1 in einem Archiv nicht öffnen. Entpacken Sie zuerst das Archiv.</translation>
    </message>
    <message>
        <source>Its spec has errors.</source>
        <translation>Die Spec hat Fehler.</translation>
    </message>
    <message>
        <source>There is no %1 to apply the spec to.</source>
        <translation>%1 fehlt, um die Spec darauf anzuwenden.</translation>
    </message>
    <message>
        <source>There is neither %1 to export nor %2 to apply the spec to.</source>
        <translation>Es gibt weder %1 zum Exportieren noch %2 zum Anwenden der Spec.</translation>
    </message>
    <message>
        <source>Applying the spec and checking the result</source>
        <translation>Wende die Spec an und prüfe das Ergebnis</translation>
    </message>
    <message>
        <source>The result has errors, so the GLB was left as it was.</source>
        <translation>Das Ergebnis hat Fehler, daher blieb die GLB unverändert.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>%1 has format %2, from a newer Modwright. This one reads format %3.</source>
        <translation>%1 hat Format %2 aus einem neueren Modwright. Dieses liest Format %3.</translation>
    </message>
    <message>
        <source>%1 cannot be deleted: %2.</source>
        <translation>%1 lässt sich nicht löschen: %2.</translation>
    </message>
    <message>
        <source>The next export of %1 would overwrite edits to %2.</source>
        <translation>Der nächste Export von %1 würde Änderungen an %2 überschreiben.</translation>
    </message>
    <message>
        <source>%1 They could not be remembered: %2</source>
        <translation>%1 Sie konnten nicht gemerkt werden: %2</translation>
    </message>
    <message>
        <source>%1 They are remembered: &quot;modwright bike script&quot; makes them in Blender, and &quot;modwright bike reapply&quot; puts them back after an export.</source>
        <translation>%1 Sie sind gemerkt: &quot;modwright bike script&quot; führt sie in Blender aus, und &quot;modwright bike reapply&quot; stellt sie nach einem Export wieder her.</translation>
    </message>
    <message>
        <source>%1 was saved after this GLB was written, so the game may show an older bike.</source>
        <translation>%1 wurde nach dieser GLB gespeichert; das Spiel zeigt womöglich ein älteres Bike.</translation>
    </message>
    <message>
        <source>In Blender, click Hoverbike &gt; Export Bike to Game, or run &quot;modwright bike build&quot;.</source>
        <translation>Klicken Sie in Blender auf Hoverbike &gt; Export Bike to Game oder führen Sie &quot;modwright bike build&quot; aus.</translation>
    </message>
    <message>
        <source>The GLB is older than its .blend</source>
        <translation>Die GLB ist älter als ihre .blend</translation>
    </message>
    <message>
        <source>The game loads the GLB, so it shows nothing that was done in Blender since the last export. This is judged by the files&apos; dates, with ten seconds of slack.</source>
        <translation>Das Spiel lädt die GLB und zeigt daher nichts, was seit dem letzten Export in Blender geschah. Maßgeblich sind die Dateidaten, mit zehn Sekunden Spielraum.</translation>
    </message>
    <message>
        <source>In Blender, an empty under bike_root needs the custom properties kind = collider, shape = box and half_extents = [width, height, length], each halved.</source>
        <translation>In Blender braucht ein Empty unter bike_root die eigenen Eigenschaften kind = collider, shape = box und half_extents = [Breite, Höhe, Länge], jeweils halbiert.</translation>
    </message>
    <message>
        <source>No node has kind &quot;collider&quot;, not even %1, so the export is rejected.</source>
        <translation>Kein Knoten hat kind &quot;collider&quot;, auch %1 nicht; der Export wird daher abgelehnt.</translation>
    </message>
    <message>
        <source>Tag it</source>
        <translation>Taggen</translation>
    </message>
    <message>
        <source>No node has kind &quot;collider&quot;, so the export is rejected.</source>
        <translation>Kein Knoten hat kind &quot;collider&quot;; der Export wird daher abgelehnt.</translation>
    </message>
    <message>
        <source>Add one around the hull</source>
        <translation>Um den Rumpf anlegen</translation>
    </message>
    <message>
        <source>%1 has shape %2, so the game drops it without a message.</source>
        <translation>%1 hat shape %2; das Spiel verwirft ihn daher ohne Meldung.</translation>
    </message>
    <message>
        <source>%1 has no shape, so the game drops it without a message.</source>
        <translation>%1 hat kein shape; das Spiel verwirft ihn daher ohne Meldung.</translation>
    </message>
    <message>
        <source>In Blender, set its custom property shape to box, sphere, cylinder or capsule, in lower case.</source>
        <translation>Setzen Sie in Blender die eigene Eigenschaft shape auf box, sphere, cylinder oder capsule, kleingeschrieben.</translation>
    </message>
    <message>
        <source>%1 has %2 = %3, but the game needs %4 there.</source>
        <translation>%1 hat %2 = %3, das Spiel braucht dort aber %4.</translation>
    </message>
    <message>
        <source>%1 has no %2, and the game needs %3 there.</source>
        <translation>Bei %1 fehlt %2, das Spiel braucht dort aber %3.</translation>
    </message>
    <message>
        <source>In Blender, make half_extents a Float Array of half the width, height and length.</source>
        <translation>Machen Sie half_extents in Blender zu einem Float Array aus halber Breite, Höhe und Länge.</translation>
    </message>
    <message>
        <source>In Blender, make %1 a Float, in metres.</source>
        <translation>Machen Sie %1 in Blender zu einem Float, in Metern.</translation>
    </message>
    <message>
        <source>Use the empty&apos;s scale</source>
        <translation>Skalierung des Emptys nutzen</translation>
    </message>
    <message>
        <source>%1 has half_extents %2 in Blender&apos;s axis order, so its height and length are swapped in the game. They should be %3.</source>
        <translation>%1 hat half_extents %2 in Blenders Achsenreihenfolge; im Spiel sind Höhe und Länge daher vertauscht. Richtig wäre %3.</translation>
    </message>
    <message>
        <source>In Blender, type the empty&apos;s scale into half_extents as X, Z, Y.</source>
        <translation>Tragen Sie in Blender die Skalierung des Emptys als X, Z, Y in half_extents ein.</translation>
    </message>
    <message>
        <source>Swap the axes</source>
        <translation>Achsen tauschen</translation>
    </message>
    <message>
        <source>%1 is scaled to %2, but the game reads its half_extents, which are %3.</source>
        <translation>%1 ist auf %2 skaliert, das Spiel liest aber die half_extents, und die sind %3.</translation>
    </message>
    <message>
        <source>In Blender, type the empty&apos;s scale into half_extents as X, Z, Y, or scale it back.</source>
        <translation>Tragen Sie in Blender die Skalierung des Emptys als X, Z, Y in half_extents ein oder skalieren Sie es zurück.</translation>
    </message>
    <message>
        <source>Scale the empty to match</source>
        <translation>Empty passend skalieren</translation>
    </message>
    <message>
        <source>The collider is %1 m around %2, but the hull is %3 m around %4.</source>
        <translation>Der Collider misst %1 m um %2, der Rumpf aber %3 m um %4.</translation>
    </message>
    <message>
        <source>In Blender, move and scale the empty around the hull, and update its size properties. half_extents are half the size, not the whole.</source>
        <translation>Verschieben und skalieren Sie das Empty in Blender um den Rumpf und passen Sie seine Größeneigenschaften an. half_extents sind die halbe Größe, nicht die ganze.</translation>
    </message>
    <message>
        <source>%1 is above the root, so the game does not draw it.</source>
        <translation>%1 liegt über der Wurzel und wird vom Spiel daher nicht gezeichnet.</translation>
    </message>
    <message>
        <source>In Blender, clear bike_root&apos;s parent with Alt+P, and parent the mesh to bike_root.</source>
        <translation>Lösen Sie bike_root in Blender mit Alt+P vom Elternobjekt und ordnen Sie das Mesh bike_root unter.</translation>
    </message>
    <message>
        <source>%1 is not under the root, so it does not move with the bike.</source>
        <translation>%1 liegt nicht unter der Wurzel und bewegt sich daher nicht mit dem Bike.</translation>
    </message>
    <message>
        <source>%1 is not under the root, so the game does not draw it.</source>
        <translation>%1 liegt nicht unter der Wurzel und wird vom Spiel daher nicht gezeichnet.</translation>
    </message>
    <message>
        <source>In Blender, parent it to bike_root with Ctrl+P &gt; Object (Keep Transform), or hide it if it is not part of the bike.</source>
        <translation>Ordnen Sie es in Blender mit Ctrl+P &gt; Object (Keep Transform) bike_root unter oder blenden Sie es aus, wenn es nicht zum Bike gehört.</translation>
    </message>
    <message>
        <source>Put it under the root</source>
        <translation>Unter die Wurzel legen</translation>
    </message>
    <message>
        <source>%1 is a mesh with kind %2, so the game hides it.</source>
        <translation>%1 ist ein Mesh mit kind %2; das Spiel blendet es daher aus.</translation>
    </message>
    <message>
        <source>If it should be seen, move the tags in Blender to an empty of their own.</source>
        <translation>Soll es sichtbar sein, verschieben Sie die Tags in Blender auf ein eigenes Empty.</translation>
    </message>
    <message>
        <source>Split off the mesh</source>
        <translation>Mesh abtrennen</translation>
    </message>
    <message>
        <source>%1 is under %2, which the game hides with everything below it.</source>
        <translation>%1 liegt unter %2, was das Spiel samt allem darunter ausblendet.</translation>
    </message>
    <message>
        <source>In Blender, parent the mesh to bike_root with Ctrl+P &gt; Object (Keep Transform). To move the two together, put the socket under the mesh.</source>
        <translation>Ordnen Sie das Mesh in Blender mit Ctrl+P &gt; Object (Keep Transform) bike_root unter. Um beide gemeinsam zu bewegen, ordnen Sie den Socket dem Mesh unter.</translation>
    </message>
    <message>
        <source>Move it out</source>
        <translation>Herausnehmen</translation>
    </message>
    <message>
        <source>%1 is under %2, whose position and rotation the game leaves out when it places the collider.</source>
        <translation>%1 liegt unter %2, dessen Position und Rotation das Spiel beim Platzieren des Colliders auslässt.</translation>
    </message>
    <message>
        <source>In Blender, parent it to bike_root with Ctrl+P &gt; Object (Keep Transform).</source>
        <translation>Ordnen Sie ihn in Blender mit Ctrl+P &gt; Object (Keep Transform) bike_root unter.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>The build recolours only materials named %1, so it skips %2.</source>
        <translation>Der Build färbt nur Materialien namens %1 um und überspringt daher %2.</translation>
    </message>
    <message>
        <source>In Blender, rename them. Save As and duplicating both leave the old name behind.</source>
        <translation>Benennen Sie sie in Blender um. Save As und Duplizieren lassen den alten Namen zurück.</translation>
    </message>
    <message>
        <source>%1 has not been built, so only the spec was checked.</source>
        <translation>%1 wurde nicht gebaut, daher wurde nur die Spec geprüft.</translation>
    </message>
    <message>
        <source>Export its .blend there, with the game&apos;s Blender add-on or, once it is in bikes-src, with &quot;modwright bike build&quot;.</source>
        <translation>Exportieren Sie die .blend dorthin, mit dem Blender-Add-on des Spiels oder, sobald sie in bikes-src liegt, mit &quot;modwright bike build&quot;.</translation>
    </message>
    <message>
        <source>The model is %1, but the game loads %2.</source>
        <translation>Das Modell ist %1, das Spiel lädt aber %2.</translation>
    </message>
    <message>
        <source>Move it there, or export it there.</source>
        <translation>Verschieben oder exportieren Sie es dorthin.</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>There is no %1, so the batch build leaves this bike out of the manifest.</source>
        <translation>%1 fehlt, daher nimmt der Batch-Build dieses Bike nicht ins Manifest auf.</translation>
    </message>
    <message>
        <source>The Blender add-on writes one at its first export.</source>
        <translation>Das Blender-Add-on schreibt beim ersten Export eine.</translation>
    </message>
    <message>
        <source>Write a starter spec</source>
        <translation>Start-Spec schreiben</translation>
    </message>
    <message>
        <source>%1 is %2, but the model has no %3, so the game&apos;s viewer shows 0 until the batch build runs.</source>
        <translation>%1 ist %2, aber dem Modell fehlt %3; der Viewer des Spiels zeigt daher 0, bis der Batch-Build läuft.</translation>
    </message>
    <message>
        <source>%1 is %2, but the model has %3, which the game&apos;s viewer shows until the batch build runs.</source>
        <translation>%1 ist %2, aber das Modell hat %3, was der Viewer des Spiels zeigt, bis der Batch-Build läuft.</translation>
    </message>
    <message>
        <source>Run &quot;modwright bike build&quot;, or set the root&apos;s custom property %1 in Blender.</source>
        <translation>Führen Sie &quot;modwright bike build&quot; aus oder setzen Sie in Blender die eigene Eigenschaft %1 der Wurzel.</translation>
    </message>
    <message>
        <source>Copy it to the model</source>
        <translation>Ins Modell kopieren</translation>
    </message>
    <message>
        <source>No material will receive %1, so that part of the spec has no effect.</source>
        <translation>Kein Material erhält %1; dieser Teil der Spec ist daher wirkungslos.</translation>
    </message>
    <message>
        <source>In Blender, name a material %1; or give one a role under Materials in the form.</source>
        <translation>Nennen Sie in Blender ein Material %1 oder geben Sie einem im Formular unter Materialien eine Rolle.</translation>
    </message>
    <message>
        <source>Turn it to face +Z</source>
        <translation>Nach +Z drehen</translation>
    </message>
    <message>
        <source>The nose points along -Y, not +Z: the export is Z-up, so the bike stands on its nose in the game.</source>
        <translation>Die Nase zeigt nach -Y statt +Z: Im Export ist Z oben, daher steht das Bike im Spiel auf der Nase.</translation>
    </message>
    <message>
        <source>In Blender&apos;s glTF export, tick Transform &gt; +Y Up and export again.</source>
        <translation>Aktivieren Sie in Blenders glTF-Export Transform &gt; +Y Up und exportieren Sie neu.</translation>
    </message>
    <message>
        <source>The nose points along %1, not +Z, so the bike drives backwards in the game.</source>
        <translation>Die Nase zeigt nach %1 statt +Z, daher fährt das Bike im Spiel rückwärts.</translation>
    </message>
    <message>
        <source>The nose points along %1, not +Z, so the bike does not face the way it drives.</source>
        <translation>Die Nase zeigt nach %1 statt +Z, daher zeigt das Bike nicht in Fahrtrichtung.</translation>
    </message>
    <message>
        <source>In Blender, turn everything under bike_root until the nose points along -Y, and apply the rotation.</source>
        <translation>Drehen Sie in Blender alles unter bike_root, bis die Nase nach -Y zeigt, und wenden Sie die Rotation an.</translation>
    </message>
    <message>
        <source>The root is rotated: the nose points along %1 in the file and along %2 in the root&apos;s own space, where the game reads sockets. Both must be +Z.</source>
        <translation>Die Wurzel ist gedreht: Die Nase zeigt in der Datei nach %1 und im Raum der Wurzel, wo das Spiel Sockets liest, nach %2. Beides muss +Z sein.</translation>
    </message>
    <message>
        <source>In Blender, point the nose along -Y, then select bike_root and apply its rotation with Ctrl+A.</source>
        <translation>Richten Sie die Nase in Blender nach -Y aus, wählen Sie bike_root und wenden Sie die Rotation mit Ctrl+A an.</translation>
    </message>
    <message>
        <source>fx_thruster_l is at x = %1 and fx_thruster_r at x = %2, but the game has its left at -X.</source>
        <translation>fx_thruster_l liegt bei x = %1 und fx_thruster_r bei x = %2, im Spiel ist links aber -X.</translation>
    </message>
    <message>
        <source>In Blender, swap the two sockets&apos; slots.</source>
        <translation>Tauschen Sie in Blender die Slots der beiden Sockets.</translation>
    </message>
    <message>
        <source>Swap them</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>The seat is %1 m above the root. The game ignores one above 0.4 m and seats the rider at a fallback position.</source>
        <translation>Der Sitz liegt %1 m über der Wurzel. Über 0.4 m ignoriert ihn das Spiel und setzt den Fahrer an eine Ersatzposition.</translation>
    </message>
    <message>
        <source>In Blender, lower the socket, or the whole bike under its root, to a height from -0.24 to 0.25 m.</source>
        <translation>Senken Sie in Blender den Socket oder das ganze Bike unter seiner Wurzel auf eine Höhe von -0.24 bis 0.25 m.</translation>
    </message>
    <message>
        <source>Lower it to 0.25 m</source>
        <translation>Auf 0.25 m senken</translation>
    </message>
    <message>
        <source>Make this a bike</source>
        <translation>Zum Bike machen</translation>
    </message>
    <message>
        <source>The export has no custom properties, so the game finds no root, sockets or collider and cannot load the bike.</source>
        <translation>Der Export hat keine eigenen Eigenschaften; das Spiel findet weder Wurzel noch Sockets noch Collider und kann das Bike nicht laden.</translation>
    </message>
    <message>
        <source>In Blender&apos;s glTF export, tick Include &gt; Custom Properties (Include &gt; Data in newer versions) and export again.</source>
        <translation>Aktivieren Sie in Blenders glTF-Export Include &gt; Custom Properties (in neueren Versionen Include &gt; Data) und exportieren Sie neu.</translation>
    </message>
    <message>
        <source>No node has kind &quot;bike&quot;, so the game cannot load the bike.</source>
        <translation>Kein Knoten hat kind &quot;bike&quot;; das Spiel kann das Bike daher nicht laden.</translation>
    </message>
    <message>
        <source>In Blender, parent everything to an empty named bike_root with the custom properties kind = bike and bike_id = %1.</source>
        <translation>Ordnen Sie in Blender alles einem Empty namens bike_root mit den eigenen Eigenschaften kind = bike und bike_id = %1 unter.</translation>
    </message>
    <message>
        <source>%1 has kind %2, not &quot;bike&quot;, so the game cannot load the bike.</source>
        <translation>%1 hat kind %2 statt &quot;bike&quot;; das Spiel kann das Bike daher nicht laden.</translation>
    </message>
    <message>
        <source>%1 has no kind &quot;bike&quot;, so the game cannot load the bike.</source>
        <translation>%1 hat kein kind &quot;bike&quot;; das Spiel kann das Bike daher nicht laden.</translation>
    </message>
    <message>
        <source>In Blender, give it the custom property kind = bike.</source>
        <translation>Geben Sie ihm in Blender die eigene Eigenschaft kind = bike.</translation>
    </message>
    <message>
        <source>%1 has kind %2 on its mesh data, not on the object, so the export does not count it.</source>
        <translation>%1 hat kind %2 an den Mesh-Daten statt am Objekt; der Export zählt es daher nicht.</translation>
    </message>
    <message>
        <source>In Blender, move the custom properties from the green Data tab to the orange Object tab.</source>
        <translation>Verschieben Sie in Blender die eigenen Eigenschaften vom grünen Tab Data in den orangen Tab Object.</translation>
    </message>
    <message>
        <source>Move the tags</source>
        <translation>Tags verschieben</translation>
    </message>
    <message>
        <source>The root is %1, not &quot;bike_root&quot;. The game loads it, but its batch build cannot find it.</source>
        <translation>Die Wurzel heißt %1 statt &quot;bike_root&quot;. Das Spiel lädt sie, aber sein Batch-Build findet sie nicht.</translation>
    </message>
    <message>
        <source>In Blender, rename the empty to bike_root.</source>
        <translation>Benennen Sie das Empty in Blender in bike_root um.</translation>
    </message>
    <message>
        <source>Rename it</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>The root&apos;s bike_id is %1, but this bike is %2, so the add-on refuses to export it.</source>
        <translation>Die bike_id der Wurzel ist %1, dieses Bike aber %2; das Add-on verweigert daher den Export.</translation>
    </message>
    <message>
        <source>The root has no bike_id, so the game calls this bike &quot;unknown&quot;.</source>
        <translation>Die Wurzel hat keine bike_id; das Spiel nennt dieses Bike daher &quot;unknown&quot;.</translation>
    </message>
    <message>
        <source>In Blender, set the root&apos;s custom property bike_id to %1.</source>
        <translation>Setzen Sie in Blender die eigene Eigenschaft bike_id der Wurzel auf %1.</translation>
    </message>
    <message>
        <source>Set the id</source>
        <translation>ID setzen</translation>
    </message>
    <message>
        <source>The root&apos;s %1 is %2, which no spec could hold: it must be %3.</source>
        <translation>%1 der Wurzel ist %2, was keine Spec enthalten dürfte. Verlangt: %3.</translation>
    </message>
    <message>
        <source>The root&apos;s %1 is %2, so the game reads it as 0. It must be %3.</source>
        <translation>%1 der Wurzel ist %2; das Spiel liest daher 0. Verlangt: %3.</translation>
    </message>
    <message>
        <source>In Blender, make the custom property a Float with such a value.</source>
        <translation>Machen Sie die eigene Eigenschaft in Blender zu einem Float mit einem solchen Wert.</translation>
    </message>
    <message>
        <source>%1 has kind &quot;bike&quot; as well as %2, so the export is rejected.</source>
        <translation>%1 hat wie %2 kind &quot;bike&quot;; der Export wird daher abgelehnt.</translation>
    </message>
    <message>
        <source>In Blender, delete or hide the second bike, or remove its kind.</source>
        <translation>Löschen Sie in Blender das zweite Bike, blenden Sie es aus oder entfernen Sie sein kind.</translation>
    </message>
    <message>
        <source>The model needs %1 (%2), and the game has no decoder for it, so it cannot load the bike.</source>
        <translation>Das Modell braucht %1 (%2); das Spiel hat dafür keinen Decoder und kann das Bike nicht laden.</translation>
    </message>
    <message>
        <source>The model offers %1 (%2), and the game has no decoder for it.</source>
        <translation>Das Modell bietet %1 (%2) an, und das Spiel hat dafür keinen Decoder.</translation>
    </message>
    <message>
        <source>Export again with Compression unticked and images as PNG or JPEG, and run no optimiser on it.</source>
        <translation>Exportieren Sie neu ohne Compression, mit Bildern als PNG oder JPEG und ohne Optimierer.</translation>
    </message>
    <message>
        <source>%1 has kind %2, not &quot;socket&quot;</source>
        <translation>%1 hat kind %2 statt &quot;socket&quot;</translation>
    </message>
    <message>
        <source>%1 has no kind &quot;socket&quot;</source>
        <translation>%1 hat kein kind &quot;socket&quot;</translation>
    </message>
    <message>
        <source>%1 has no slot</source>
        <translation>%1 hat keinen Slot</translation>
    </message>
    <message>
        <source>%1 has slot %2</source>
        <translation>%1 hat den Slot %2</translation>
    </message>
    <message>
        <source>No socket has slot %1, so the export is rejected.</source>
        <translation>Kein Socket hat den Slot %1; der Export wird daher abgelehnt.</translation>
    </message>
    <message>
        <source>In Blender, add an empty under bike_root with the custom properties kind = socket and slot = %1. If there is one, unhide it.</source>
        <translation>Fügen Sie in Blender unter bike_root ein Empty mit den eigenen Eigenschaften kind = socket und slot = %1 hinzu. Gibt es eines, blenden Sie es ein.</translation>
    </message>
    <message>
        <source>No socket has slot %1, so the export is rejected. %2.</source>
        <translation>Kein Socket hat den Slot %1; der Export wird daher abgelehnt. %2.</translation>
    </message>
    <message>
        <source>In Blender, give it the custom properties kind = socket and slot = %1, spelled exactly so.</source>
        <translation>Geben Sie ihm in Blender die eigenen Eigenschaften kind = socket und slot = %1, genau so geschrieben.</translation>
    </message>
    <message>
        <source>The socket %1 has no slot, so the game cannot use it.</source>
        <translation>Der Socket %1 hat keinen Slot; das Spiel kann ihn daher nicht nutzen.</translation>
    </message>
    <message>
        <source>In Blender, give it a String custom property named slot, or delete it.</source>
        <translation>Geben Sie ihm in Blender eine eigene String-Eigenschaft namens slot oder löschen Sie ihn.</translation>
    </message>
    <message>
        <source>%1 and %2 both have slot %3, so the export is rejected.</source>
        <translation>%1 und %2 haben beide den Slot %3; der Export wird daher abgelehnt.</translation>
    </message>
    <message>
        <source>%1 and %2 both have slot %3, so the game uses only the last.</source>
        <translation>%1 und %2 haben beide den Slot %3; das Spiel nutzt daher nur den letzten.</translation>
    </message>
    <message>
        <source>In Blender, delete one of them or give it another slot. A duplicate keeps the custom properties of its original.</source>
        <translation>Löschen Sie in Blender einen davon oder geben Sie ihm einen anderen Slot. Ein Duplikat behält die eigenen Eigenschaften des Originals.</translation>
    </message>
    <message>
        <source>%1 is %2, so the build refuses the spec. It must be %3.</source>
        <translation>%1 ist %2; der Build lehnt die Spec daher ab. Verlangt: %3.</translation>
    </message>
    <message>
        <source>Correct it in the spec.</source>
        <translation>Korrigieren Sie es in der Spec.</translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation>%1 schreiben</translation>
    </message>
    <message>
        <source>The key %1 should be %2; without that, the batch build refuses the spec.</source>
        <translation>Der Schlüssel %1 sollte %2 heißen; sonst lehnt der Batch-Build die Spec ab.</translation>
    </message>
    <message>
        <source>Correct its spelling in the spec.</source>
        <translation>Korrigieren Sie die Schreibweise in der Spec.</translation>
    </message>
    <message>
        <source>Fill in from the model</source>
        <translation>Aus dem Modell ergänzen</translation>
    </message>
    <message>
        <source>Fill in defaults</source>
        <translation>Standardwerte eintragen</translation>
    </message>
    <message>
        <source>The spec has no %1 block. The guide allows that, but the game&apos;s batch build refuses it.</source>
        <translation>Die Spec hat keinen Block %1. Die Anleitung erlaubt das, aber der Batch-Build des Spiels lehnt es ab.</translation>
    </message>
    <message>
        <source>%1 lacks %2. The guide allows that, but the game&apos;s batch build refuses it.</source>
        <translation>In %1 fehlt %2. Die Anleitung erlaubt das, aber der Batch-Build des Spiels lehnt es ab.</translation>
    </message>
    <message>
        <source>Add %1 to the spec.</source>
        <translation>Ergänzen Sie %1 in der Spec.</translation>
    </message>
    <message>
        <source>%1 is %2, so the build refuses the spec. It must be an object.</source>
        <translation>%1 ist %2; der Build lehnt die Spec daher ab. Es muss ein Objekt sein.</translation>
    </message>
    <message>
        <source>%1 has the key %2, for which the game&apos;s batch build refuses the spec.</source>
        <translation>%1 hat den Schlüssel %2, weshalb der Batch-Build des Spiels die Spec ablehnt.</translation>
    </message>
    <message>
        <source>Remove it, or move it to the top level, where any key is allowed. Handling belongs in variants.ts.</source>
        <translation>Entfernen Sie ihn oder verschieben Sie ihn auf die oberste Ebene, wo jeder Schlüssel erlaubt ist. Das Fahrverhalten gehört in variants.ts.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>The spec has no %1, so the build refuses it.</source>
        <translation>Der Spec fehlt %1; der Build lehnt sie daher ab.</translation>
    </message>
    <message>
        <source>Add %1 to the spec: %2.</source>
        <translation>Ergänzen Sie %1 in der Spec: %2.</translation>
    </message>
    <message>
        <source>The id is %1 but the file is %2, so this spec builds %3.blend into %3.glb.</source>
        <translation>Die ID ist %1, die Datei aber %2; diese Spec baut daher %3.glb aus %3.blend.</translation>
    </message>
    <message>
        <source>Change the id to the file&apos;s name, or rename the file.</source>
        <translation>Ändern Sie die ID in den Dateinamen oder benennen Sie die Datei um.</translation>
    </message>
    <message>
        <source>Set the id to %1</source>
        <translation>ID auf %1 setzen</translation>
    </message>
    <message>
        <source>The id %1 is in every material&apos;s name, so a race tints them all, and the Blender add-on refuses its underscore.</source>
        <translation>Die ID %1 steht in jedem Materialnamen, sodass ein Rennen alle tönt, und das Blender-Add-on lehnt ihren Unterstrich ab.</translation>
    </message>
    <message>
        <source>The id %1 has an underscore, which the spec allows but the Blender add-on refuses.</source>
        <translation>Die ID %1 enthält einen Unterstrich, den die Spec erlaubt, das Blender-Add-on aber ablehnt.</translation>
    </message>
    <message>
        <source>Use a dash instead, in the spec and in the names of the files and materials.</source>
        <translation>Nutzen Sie stattdessen einen Bindestrich, in der Spec und in den Namen der Dateien und Materialien.</translation>
    </message>
    <message>
        <source>$schema is %1, which is no file, so the game&apos;s batch build refuses the spec.</source>
        <translation>$schema ist %1, was keine Datei ist; der Batch-Build des Spiels lehnt die Spec daher ab.</translation>
    </message>
    <message>
        <source>The spec has no $schema. The guide allows that, but the game&apos;s batch build refuses it.</source>
        <translation>Die Spec hat kein $schema. Die Anleitung erlaubt das, aber der Batch-Build des Spiels lehnt es ab.</translation>
    </message>
    <message>
        <source>Set &quot;$schema&quot; to &quot;%1&quot;.</source>
        <translation>Setzen Sie &quot;$schema&quot; auf &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Name the game&apos;s schema</source>
        <translation>Schema des Spiels angeben</translation>
    </message>
    <message>
        <source>The spec is not a JSON object, so the build refuses it.</source>
        <translation>Die Spec ist kein JSON-Objekt; der Build lehnt sie daher ab.</translation>
    </message>
    <message>
        <source>A spec is one object, with an id, a displayName, physics and appearance.</source>
        <translation>Eine Spec ist ein Objekt mit id, displayName, physics und appearance.</translation>
    </message>
    <message>
        <source>The build ignores the legacy block %1.</source>
        <translation>Der Build ignoriert den veralteten Block %1.</translation>
    </message>
    <message>
        <source>Remove it. The shape comes from the .blend, and the rider&apos;s place from the seat socket.</source>
        <translation>Entfernen Sie ihn. Die Form kommt aus der .blend, der Platz des Fahrers vom Socket seat.</translation>
    </message>
    <message>
        <source>There is already a bike with the id %1.</source>
        <translation>Es gibt schon ein Bike mit der ID %1.</translation>
    </message>
    <message>
        <source>%1 cannot be copied until its files can be read.</source>
        <translation>%1 lässt sich erst kopieren, wenn seine Dateien lesbar sind.</translation>
    </message>
    <message>
        <source>%1 is not one self-contained GLB. Export it as one first.</source>
        <translation>%1 ist keine einzelne, eigenständige GLB. Exportieren Sie es zuerst als solche.</translation>
    </message>
    <message>
        <source>Copy of</source>
        <translation>Kopie von</translation>
    </message>
    <message>
        <source>A bundled example if unset.</source>
        <translation>Ohne Angabe ein mitgeliefertes Beispiel.</translation>
    </message>
    <message>
        <source>Copies a bike and its materials under a new id.</source>
        <translation>Kopiert ein Bike und seine Materialien unter neuer ID.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Made from the id if unset.</source>
        <translation>Ohne Angabe aus der ID gebildet.</translation>
    </message>
    <message>
        <source>That file is the base game&apos;s, so do this once the bike is copied there: %1</source>
        <translation>Diese Datei gehört zum Basisspiel; tun Sie daher dies, sobald das Bike dorthin kopiert ist: %1</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>A bike is not in the manifest</source>
        <translation>Ein Bike steht nicht im Manifest</translation>
    </message>
    <message>
        <source>The game&apos;s viewer lists only the bikes in public/assets/manifest.json, and the Blender add-on leaves that file alone. Where the manifest is the base game&apos;s, this is a note.</source>
        <translation>Der Viewer des Spiels listet nur die Bikes aus public/assets/manifest.json, und das Blender-Add-on lässt diese Datei unberührt. Gehört das Manifest zum Basisspiel, ist dies ein Hinweis.</translation>
    </message>
    <message>
        <source>A bike&apos;s manifest entry differs from its spec</source>
        <translation>Der Manifest-Eintrag eines Bikes weicht von seiner Spec ab</translation>
    </message>
    <message>
        <source>The entry is a copy of the spec from the last batch build. Where the manifest is the base game&apos;s, this is a note.</source>
        <translation>Der Eintrag ist eine Kopie der Spec vom letzten Batch-Build. Gehört das Manifest zum Basisspiel, ist dies ein Hinweis.</translation>
    </message>
    <message>
        <source>The manifest lists a bike that is not there</source>
        <translation>Das Manifest listet ein Bike, das es nicht gibt</translation>
    </message>
    <message>
        <source>Neither the mod nor a base game has a spec or a model with the entry&apos;s id.</source>
        <translation>Weder der Mod noch ein Basisspiel hat eine Spec oder ein Modell mit der ID des Eintrags.</translation>
    </message>
    <message>
        <source>The manifest cannot be read</source>
        <translation>Das Manifest ist nicht lesbar</translation>
    </message>
    <message>
        <source>The game reads a broken manifest as empty, so its viewer lists no bikes.</source>
        <translation>Das Spiel liest ein defektes Manifest als leer; sein Viewer listet dann keine Bikes.</translation>
    </message>
    <message>
        <source>A bike is not in the Garage</source>
        <translation>Ein Bike steht nicht in der Garage</translation>
    </message>
    <message>
        <source>The Garage offers the entries of BIKE_VARIANTS in src/game/bikes/variants.ts. A spec without one is legal, but ?bike=&lt;id&gt; then silently gives the racer.</source>
        <translation>Die Garage bietet die Einträge von BIKE_VARIANTS in src/game/bikes/variants.ts an. Eine Spec ohne Eintrag ist zulässig, aber ?bike=&lt;id&gt; liefert dann stillschweigend den Racer.</translation>
    </message>
    <message>
        <source>BIKE_VARIANTS and BikeVariantId disagree on a bike</source>
        <translation>BIKE_VARIANTS und BikeVariantId widersprechen sich bei einem Bike</translation>
    </message>
    <message>
        <source>A bike&apos;s id belongs both among the entries and in the union that is the type of their keys.</source>
        <translation>Die ID eines Bikes gehört sowohl zu den Einträgen als auch in die Union, die der Typ ihrer Schlüssel ist.</translation>
    </message>
    <message>
        <source>A bike&apos;s variant differs from its spec</source>
        <translation>Die Variante eines Bikes weicht von seiner Spec ab</translation>
    </message>
    <message>
        <source>Handling and the Garage come from the variant alone. The game&apos;s own bikes keep mass, top speed, hover height, name and two colours equal in both. If the stats agree, this is a note.</source>
        <translation>Fahrverhalten und Garage kommen allein aus der Variante. Bei den Bikes des Spiels sind Masse, Höchsttempo, Schwebehöhe, Name und zwei Farben in beiden gleich. Stimmen die Kennwerte überein, ist dies ein Hinweis.</translation>
    </message>
    <message>
        <source>variants.ts has an unexpected shape</source>
        <translation>variants.ts ist unerwartet aufgebaut</translation>
    </message>
    <message>
        <source>Modwright reads the file without running it, so it needs BIKE_VARIANTS to be written out as an object.</source>
        <translation>Modwright liest die Datei, ohne sie auszuführen; BIKE_VARIANTS muss daher als Objekt ausgeschrieben sein.</translation>
    </message>
    <message>
        <source>The file cannot be read, or is a link that leaves the mod.</source>
        <translation>Die Datei ist nicht lesbar oder ein Link aus dem Mod hinaus.</translation>
    </message>
    <message>
        <source>It must be an object in which &quot;bikes&quot; is an array.</source>
        <translation>Es muss ein Objekt sein, in dem &quot;bikes&quot; ein Array ist.</translation>
    </message>
    <message>
        <source>The game reads this manifest as empty, so its viewer lists no bikes. %1</source>
        <translation>Das Spiel liest dieses Manifest als leer; sein Viewer listet daher keine Bikes. %1</translation>
    </message>
    <message>
        <source>Correct it, or restore it from version control.</source>
        <translation>Korrigieren Sie es oder stellen Sie es aus der Versionsverwaltung wieder her.</translation>
    </message>
    <message>
        <source>The manifest has no entry for %1, so the game&apos;s viewer does not list it.</source>
        <translation>Das Manifest hat keinen Eintrag für %1; der Viewer des Spiels listet es daher nicht.</translation>
    </message>
    <message>
        <source>Add it with &quot;modwright fix&quot;, or run the game&apos;s batch build.</source>
        <translation>Ergänzen Sie ihn mit &quot;modwright fix&quot; oder starten Sie den Batch-Build des Spiels.</translation>
    </message>
    <message>
        <source>Add it to the manifest</source>
        <translation>Ins Manifest</translation>
    </message>
    <message>
        <source>%1 is %2 instead of %3</source>
        <translation>%1 ist %2 statt %3</translation>
    </message>
    <message>
        <source>%1 is absent</source>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>The manifest&apos;s entry for %1 differs from its spec, and the game reads this copy: %2.</source>
        <translation>Der Manifest-Eintrag für %1 weicht von der Spec ab, und das Spiel liest diese Kopie: %2.</translation>
    </message>
    <message>
        <source>Update it with &quot;modwright fix&quot;, or run the game&apos;s batch build.</source>
        <translation>Aktualisieren Sie ihn mit &quot;modwright fix&quot; oder starten Sie den Batch-Build des Spiels.</translation>
    </message>
    <message>
        <source>Update the manifest</source>
        <translation>Manifest aktualisieren</translation>
    </message>
    <message>
        <source>The manifest lists %1, which has no spec and no model, so the game&apos;s viewer offers a bike that it cannot load.</source>
        <translation>Das Manifest listet %1, das weder Spec noch Modell hat; der Viewer des Spiels bietet daher ein Bike an, das er nicht laden kann.</translation>
    </message>
    <message>
        <source>Remove the entry. If the bike is the game&apos;s own, name the game with --base.</source>
        <translation>Entfernen Sie den Eintrag. Gehört das Bike zum Spiel, geben Sie das Spiel mit --base an.</translation>
    </message>
    <message>
        <source>Remove the entry</source>
        <translation>Eintrag entfernen</translation>
    </message>
    <message>
        <source>%1 is in BikeVariantId but has no entry in BIKE_VARIANTS, so TypeScript reports a type error and the Garage does not offer it.</source>
        <translation>%1 steht in BikeVariantId, hat aber keinen Eintrag in BIKE_VARIANTS; TypeScript meldet daher einen Typfehler, und die Garage bietet es nicht an.</translation>
    </message>
    <message>
        <source>BIKE_VARIANTS has no entry for %1, so the Garage does not offer it and ?bike= gives the racer instead.</source>
        <translation>BIKE_VARIANTS hat keinen Eintrag für %1; die Garage bietet es daher nicht an, und ?bike= liefert stattdessen den Racer.</translation>
    </message>
    <message>
        <source>variants.ts does not mention %1. Unless its entry comes from another file, the Garage does not offer it.</source>
        <translation>variants.ts erwähnt %1 nicht. Sofern der Eintrag nicht aus einer anderen Datei kommt, bietet die Garage es nicht an.</translation>
    </message>
    <message>
        <source>Paste this into BIKE_VARIANTS: %1</source>
        <translation>Fügen Sie dies in BIKE_VARIANTS ein: %1</translation>
    </message>
    <message>
        <source>Add | &apos;%1&apos; to BikeVariantId, and paste this into BIKE_VARIANTS: %2</source>
        <translation>Ergänzen Sie | &apos;%1&apos; in BikeVariantId und fügen Sie dies in BIKE_VARIANTS ein: %2</translation>
    </message>
    <message>
        <source>Add it to the Garage</source>
        <translation>In die Garage</translation>
    </message>
    <message>
        <source>If players should ride it, apply the fix, then write its tagline.</source>
        <translation>Sollen Spieler es fahren, wenden Sie die Korrektur an und schreiben Sie dann seinen Slogan.</translation>
    </message>
    <message>
        <source>Build its GLB first, since a race loads every variant&apos;s. Then apply the fix.</source>
        <translation>Bauen Sie zuerst seine GLB, denn ein Rennen lädt die jeder Variante. Wenden Sie dann die Korrektur an.</translation>
    </message>
    <message>
        <source>%1 has an entry in BIKE_VARIANTS but is not in BikeVariantId, so TypeScript reports a type error.</source>
        <translation>%1 hat einen Eintrag in BIKE_VARIANTS, steht aber nicht in BikeVariantId; TypeScript meldet daher einen Typfehler.</translation>
    </message>
    <message>
        <source>Add | &apos;%1&apos; to BikeVariantId.</source>
        <translation>Ergänzen Sie | &apos;%1&apos; in BikeVariantId.</translation>
    </message>
    <message>
        <source>Add it to the union</source>
        <translation>In die Union aufnehmen</translation>
    </message>
    <message>
        <source>%1 is %2 by default, but %3 is %4</source>
        <translation>%1 ist standardmäßig %2, aber %3 ist %4</translation>
    </message>
    <message>
        <source>%1 is %2, but %3 is %4</source>
        <translation>%1 ist %2, aber %3 ist %4</translation>
    </message>
    <message>
        <source>The variant %1 differs from its spec, and races and the Garage follow the variant: %2.</source>
        <translation>Die Variante %1 weicht von ihrer Spec ab, und Rennen und Garage folgen der Variante: %2.</translation>
    </message>
    <message>
        <source>Change whichever is wrong. Only the variant&apos;s stats change how the bike rides.</source>
        <translation>Ändern Sie, was falsch ist. Nur die Kennwerte der Variante ändern das Fahrverhalten.</translation>
    </message>
    <message>
        <source>Copy the spec&apos;s values to the variant</source>
        <translation>Spec-Werte in die Variante kopieren</translation>
    </message>
    <message>
        <source>No &quot;const BIKE_VARIANTS = { ... }&quot; could be read here, so no variant was compared with its spec.</source>
        <translation>Hier war kein &quot;const BIKE_VARIANTS = { ... }&quot; lesbar; daher wurde keine Variante mit ihrer Spec verglichen.</translation>
    </message>
    <message>
        <source>Look for a bracket that is left open. If the table is computed, compare mass, topSpeed and hoverHeight with the specs yourself.</source>
        <translation>Suchen Sie nach einer offenen Klammer. Wird die Tabelle berechnet, vergleichen Sie mass, topSpeed und hoverHeight selbst mit den Specs.</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>There is no seat socket, so no rider is shown.</source>
        <translation>Der Socket seat fehlt, daher wird kein Fahrer gezeigt.</translation>
    </message>
    <message>
        <source>The game ignores a seat higher than %1 m, and puts the rider somewhere of its own choosing.</source>
        <translation>Das Spiel ignoriert einen Sitz über %1 m und wählt den Platz des Fahrers selbst.</translation>
    </message>
    <message>
        <source>Chase camera</source>
        <translation>Verfolgerkamera</translation>
    </message>
    <message>
        <source>The game&apos;s viewer</source>
        <translation>Viewer des Spiels</translation>
    </message>
    <message>
        <source>Garage thumbnail</source>
        <translation>Garagen-Miniatur</translation>
    </message>
    <message>
        <source>The build copies it to the root&apos;s %1.</source>
        <translation>Der Build kopiert dies nach %1 der Wurzel.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Selects the .blend, and names the GLB and its materials.</source>
        <translation>Wählt die .blend und benennt die GLB und ihre Materialien.</translation>
    </message>
    <message>
        <source>a lower-case letter followed by lower-case letters, digits, - or _</source>
        <translation>ein Kleinbuchstabe, gefolgt von Kleinbuchstaben, Ziffern, - oder _</translation>
    </message>
    <message>
        <source>Shown in the game&apos;s viewer. The Garage takes its name from variants.ts.</source>
        <translation>Erscheint im Viewer des Spiels. Die Garage nimmt den Namen aus variants.ts.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Höchsttempo</translation>
    </message>
    <message>
        <source>Livery</source>
        <translation>Lack</translation>
    </message>
    <message>
        <source>Recolours the roles livery and fin.</source>
        <translation>Färbt die Rollen livery und fin um.</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>Metall</translation>
    </message>
    <message>
        <source>Recolours the roles chassis and fork.</source>
        <translation>Färbt die Rollen chassis und fork um.</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Leuchten</translation>
    </message>
    <message>
        <source>Recolours the role glow, and its light.</source>
        <translation>Färbt die Rolle glow und ihr Licht um.</translation>
    </message>
    <message>
        <source>Glow strength</source>
        <translation>Leuchtstärke</translation>
    </message>
    <message>
        <source>Replaces the glow&apos;s emission strength, but only when a glow colour is given too.</source>
        <translation>Ersetzt die Emissionsstärke des Leuchtens, aber nur, wenn auch eine Leuchtfarbe angegeben ist.</translation>
    </message>
    <message>
        <source>Lower-case letters, digits and dashes. It names the bike&apos;s files.</source>
        <translation>Kleinbuchstaben, Ziffern und Bindestriche. Benennt die Dateien des Bikes.</translation>
    </message>
    <message>
        <source>a lower-case letter followed by lower-case letters, digits or -</source>
        <translation>ein Kleinbuchstabe, gefolgt von Kleinbuchstaben, Ziffern oder -</translation>
    </message>
    <message>
        <source>Adds the root, five sockets, a collider and a spec. The meshes are turned, sized and centred by a new parent; their data does not change.</source>
        <translation>Fügt die Wurzel, fünf Sockets, einen Collider und eine Spec hinzu. Ein neuer Elternknoten dreht, skaliert und zentriert die Meshes; ihre Daten bleiben gleich.</translation>
    </message>
    <message>
        <source>Nose now points to</source>
        <translation>Nase zeigt jetzt nach</translation>
    </message>
    <message>
        <source>The axis widget in the viewport shows the directions.</source>
        <translation>Das Achsenkreuz im Viewport zeigt die Richtungen.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>The game&apos;s own bikes are about 2.5 m long.</source>
        <translation>Die Bikes des Spiels sind etwa 2.5 m lang.</translation>
    </message>
    <message>
        <source>The model has no geometry that can be read.</source>
        <translation>Das Modell hat keine lesbare Geometrie.</translation>
    </message>
    <message>
        <source>the game generates a designed barrel</source>
        <translation>das Spiel generiert ein entworfenes Barrel</translation>
    </message>
    <message>
        <source>no part is picked for it</source>
        <translation>dafür wird kein Teil gewählt</translation>
    </message>
    <message>
        <source>there is no part %1</source>
        <translation>es gibt kein Teil %1</translation>
    </message>
    <message>
        <source>%1 is a %2</source>
        <translation>%1 ist von der Art %2</translation>
    </message>
    <message>
        <source>At %1 mm the stretch span of %2 would collapse: the part must stay longer than %3 mm.</source>
        <translation>Bei %1 mm fiele der Streckbereich von %2 zusammen: Das Teil muss länger als %3 mm bleiben.</translation>
    </message>
    <message>
        <source>The dart is %1 mm and %2 g, and the limits (%3) are %4 mm and %5 g.</source>
        <translation>Der Dart hat %1 mm und %2 g, die Limits (%3) sind %4 mm und %5 g.</translation>
    </message>
    <message>
        <source>Polished metal</source>
        <translation>Metall poliert</translation>
    </message>
    <message>
        <source>Satin metal</source>
        <translation>Metall satiniert</translation>
    </message>
    <message>
        <source>Gloss</source>
        <translation>Glänzend</translation>
    </message>
    <message>
        <source>Matt</source>
        <translation>Matt</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Einfarbig</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Geteilt</translation>
    </message>
    <message>
        <source>Chevron</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>Streifen</translation>
    </message>
    <message>
        <source>Checker</source>
        <translation>Karo</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>Strahlen</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>Waben</translation>
    </message>
    <message>
        <source>Soft tip</source>
        <translation>Softdart</translation>
    </message>
    <message>
        <source>DRA</source>
        <translation>DRA</translation>
    </message>
    <message>
        <source>Traditional</source>
        <translation>Traditionell</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>A part&apos;s id. Without one, a generated part.</source>
        <translation>Die ID eines Teils. Ohne sie ein generiertes Teil.</translation>
    </message>
    <message>
        <source>What the part is fitted to. Unset, its own length.</source>
        <translation>Worauf das Teil angepasst wird. Ohne Angabe seine eigene Länge.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Of the materials with this slot&apos;s role.</source>
        <translation>Der Materialien mit der Rolle dieses Slots.</translation>
    </message>
    <message>
        <source>Accent</source>
        <translation>Akzent</translation>
    </message>
    <message>
        <source>Of grooves, rings and the print. This role is unconfirmed.</source>
        <translation>Von Rillen, Ringen und Aufdruck. Diese Rolle ist unbestätigt.</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Aufdruck</translation>
    </message>
    <message>
        <source>Our own patterns, not the game&apos;s.</source>
        <translation>Unsere eigenen Muster, nicht die des Spiels.</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>A PNG or JPEG in the mod, which takes the pattern&apos;s place. Its left edge is the spine, and its top the front.</source>
        <translation>Ein PNG oder JPEG im Mod, das das Muster ersetzt. Sein linker Rand ist die Mittelachse, oben ist vorn.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>How it shines.</source>
        <translation>Wie es glänzt.</translation>
    </message>
    <message>
        <source>Made of</source>
        <translation>Werkstoff</translation>
    </message>
    <message>
        <source>Gives the mass. The game has no use for it.</source>
        <translation>Ergibt die Masse. Das Spiel nutzt das nicht.</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limits</translation>
    </message>
    <message>
        <source>The rules that length and mass are held against. Those for soft tips vary.</source>
        <translation>Die Regeln, an denen Länge und Masse gemessen werden. Für Softdarts variieren sie.</translation>
    </message>
    <message>
        <source>%1: %2 mm, %3 g</source>
        <translation>%1: %2 mm, %3 g</translation>
    </message>
    <message>
        <source>The mod has no file %1.</source>
        <translation>Der Mod hat keine Datei %1.</translation>
    </message>
    <message>
        <source>%1 cannot be drawn: %2.</source>
        <translation>%1 lässt sich nicht zeichnen: %2.</translation>
    </message>
    <message>
        <source>There is a part %1 already.</source>
        <translation>Es gibt schon ein Teil %1.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Proposed from the id, or the model&apos;s names or proportions.</source>
        <translation>Vorgeschlagen nach der ID oder den Namen oder Proportionen des Modells.</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>The mesh named after the kind is proposed, or else the heaviest.</source>
        <translation>Vorgeschlagen wird das nach der Art benannte Mesh, sonst das aufwendigste.</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>What it was modelled in: mm or m.</source>
        <translation>Worin modelliert wurde: mm oder m.</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>Millimeter</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>For a model that is of no dart&apos;s size in either.</source>
        <translation>Für ein Modell, das in keiner von beiden Dartgröße hat.</translation>
    </message>
    <message>
        <source>Joint to joint. The mesh&apos;s end is proposed, so take off a point&apos;s tang.</source>
        <translation>Von Ansatz zu Ansatz. Vorgeschlagen wird das Ende des Meshes; ziehen Sie den Zapfen einer Spitze ab.</translation>
    </message>
    <message>
        <source>The model has no mesh.</source>
        <translation>Das Modell hat kein Mesh.</translation>
    </message>
    <message>
        <source>The model has no mesh node %1.</source>
        <translation>Das Modell hat keinen Mesh-Knoten %1.</translation>
    </message>
    <message>
        <source>%1 is not a GLB. &quot;modwright import&quot; converts other formats.</source>
        <translation>%1 ist keine GLB. &quot;modwright import&quot; wandelt andere Formate um.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>A GLB. It is copied into the mod unless it is there.</source>
        <translation>Eine GLB. Sie wird in den Mod kopiert, falls sie nicht dort liegt.</translation>
    </message>
    <message>
        <source>Dart part from a GLB</source>
        <translation>Dartteil aus GLB</translation>
    </message>
    <message>
        <source>Add a dart part&apos;s record for a GLB; what is left out is proposed from the model</source>
        <translation>Den Datensatz eines Dartteils für eine GLB anlegen; Ausgelassenes wird aus dem Modell vorgeschlagen</translation>
    </message>
    <message>
        <source>Make this a dart part</source>
        <translation>Zum Dartteil machen</translation>
    </message>
    <message>
        <source>Adds a record for the model, which does not change.</source>
        <translation>Legt einen Datensatz für das Modell an, das unverändert bleibt.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>A %1&apos;s width must be from %2 to %3 mm.</source>
        <translation>Die Breite (%1) muss zwischen %2 und %3 mm liegen.</translation>
    </message>
    <message>
        <source>Unset, the kind in the id, or a barrel</source>
        <translation>Ohne Angabe die Art aus der ID oder ein Barrel</translation>
    </message>
    <message>
        <source>Dart part</source>
        <translation>Dartteil</translation>
    </message>
    <message>
        <source>Lathe a dart part with a light version, and add its record</source>
        <translation>Ein Dartteil samt leichter Version drehen und seinen Datensatz anlegen</translation>
    </message>
    <message>
        <source>In mm, joint to joint. Unset, the usual one.</source>
        <translation>In mm, von Ansatz zu Ansatz. Ohne Angabe das übliche Maß.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>The diameter in mm, or a flight&apos;s span. Unset, the usual one.</source>
        <translation>Der Durchmesser in mm oder die Spannweite eines Flights. Ohne Angabe das übliche Maß.</translation>
    </message>
    <message>
        <source>Barrel&apos;s profile</source>
        <translation>Barrel-Profil</translation>
    </message>
    <message>
        <source>Its outline</source>
        <translation>Sein Umriss</translation>
    </message>
    <message>
        <source>Barrel&apos;s grip</source>
        <translation>Barrel-Grip</translation>
    </message>
    <message>
        <source>The form of its rings</source>
        <translation>Die Form seiner Ringe</translation>
    </message>
    <message>
        <source>Barrel&apos;s rings</source>
        <translation>Barrel-Ringe</translation>
    </message>
    <message>
        <source>How many. Unset, 14, or 36 micro grooves.</source>
        <translation>Anzahl. Ohne Angabe 14, oder 36 Mikrorillen.</translation>
    </message>
    <message>
        <source>Barrel&apos;s cuts</source>
        <translation>Barrel-Fräsungen</translation>
    </message>
    <message>
        <source>How many are milled along the rear grip.</source>
        <translation>Wie viele entlang des hinteren Grips gefräst sind.</translation>
    </message>
    <message>
        <source>Point or stem</source>
        <translation>Spitze oder Schaft</translation>
    </message>
    <message>
        <source>Its style</source>
        <translation>Der Stil</translation>
    </message>
    <message>
        <source>Flight&apos;s shape</source>
        <translation>Flight-Form</translation>
    </message>
    <message>
        <source>As shops name them</source>
        <translation>Wie im Handel benannt</translation>
    </message>
    <message>
        <source>Dart</source>
        <translation>Dart</translation>
    </message>
    <message>
        <source>Write a saved dart, to try parts, lengths and colours together</source>
        <translation>Einen gespeicherten Dart anlegen, um Teile, Längen und Farben zusammen zu testen</translation>
    </message>
    <message>
        <source>A part&apos;s id. Unset, a usual one.</source>
        <translation>Die ID eines Teils. Ohne Angabe ein übliches.</translation>
    </message>
    <message>
        <source>It names the file.</source>
        <translation>Benennt die Datei.</translation>
    </message>
    <message>
        <source>letters, digits, dots, - and _</source>
        <translation>Buchstaben, Ziffern, Punkte, - und _</translation>
    </message>
    <message>
        <source>There is a dart %1 already.</source>
        <translation>Es gibt schon einen Dart %1.</translation>
    </message>
    <message>
        <source>%1 is a %2, not a %3.</source>
        <translation>%1 ist von der Art %2, nicht %3.</translation>
    </message>
    <message>
        <source>There is no %1 %2. Did you mean %3?</source>
        <translation>%1 %2 gibt es nicht. Meinten Sie %3?</translation>
    </message>
    <message>
        <source>There is no %1 %2, nor any other. Is the base game missing?</source>
        <translation>%1 %2 gibt es nicht, auch kein anderes solches Teil. Fehlt das Basisspiel?</translation>
    </message>
    <message>
        <source>There is no %1 %2. There are: %3</source>
        <translation>%1 %2 gibt es nicht. Vorhanden: %3</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>%1 ist nicht lesbar.</translation>
    </message>
    <message>
        <source>%1 is over the limit of 20 MB.</source>
        <translation>%1 überschreitet das Limit von 20 MB.</translation>
    </message>
    <message>
        <source>Exploded</source>
        <translation>Zerlegt</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Board</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>%1 g</source>
        <translation>%1 g</translation>
    </message>
    <message>
        <source>about %1 g</source>
        <translation>etwa %1 g</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>In %1</translation>
    </message>
    <message>
        <source>Balance at</source>
        <translation>Schwerpunkt</translation>
    </message>
    <message>
        <source>%1 limits</source>
        <translation>Limits: %1</translation>
    </message>
    <message>
        <source>within</source>
        <translation>eingehalten</translation>
    </message>
    <message>
        <source>over</source>
        <translation>überschritten</translation>
    </message>
    <message>
        <source>%1
%2</source>
        <translation>%1
%2</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>High quality</source>
        <translation>Hohe Qualität</translation>
    </message>
    <message>
        <source>Low, medium</source>
        <translation>Niedrig, mittel</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Kopie speichern</translation>
    </message>
    <message>
        <source>Save as a dart</source>
        <translation>Als Dart speichern</translation>
    </message>
    <message>
        <source>Writes this build to a .dart.json file, which the game does not read.</source>
        <translation>Schreibt dieses Setup in eine .dart.json-Datei, die das Spiel nicht liest.</translation>
    </message>
    <message>
        <source>Replaces %1 of %2.</source>
        <translation>Ersetzt %1 aus %2.</translation>
    </message>
    <message>
        <source>A patch changes %1 of the record in %2.</source>
        <translation>Ein Patch ändert %1 des Datensatzes in %2.</translation>
    </message>
    <message>
        <source>This is the base game&apos;s. An edit adds a patch to the mod.</source>
        <translation>Dies gehört zum Basisspiel. Eine Änderung fügt dem Mod einen Patch hinzu.</translation>
    </message>
    <message>
        <source>It names the part %1.</source>
        <translation>Er nennt das Teil %1.</translation>
    </message>
    <message>
        <source>Its look picks the part %1 by match.</source>
        <translation>Sein Look wählt per match das Teil %1.</translation>
    </message>
    <message>
        <source>The game uses a built-in outline and length, not this model&apos;s.</source>
        <translation>Das Spiel nutzt eingebaute Werte für Umriss und Länge, nicht die dieses Modells.</translation>
    </message>
    <message>
        <source>Unique and namespaced, as in acme.equipment.meteor-23.</source>
        <translation>Eindeutig und mit Namensraum, wie acme.equipment.meteor-23.</translation>
    </message>
    <message>
        <source>Make a shop item</source>
        <translation>Shop-Artikel anlegen</translation>
    </message>
    <message>
        <source>Adds equipment whose look.model names this part, so that players can get it.</source>
        <translation>Legt Ausrüstung an, deren look.model dieses Teil nennt, damit Spieler es bekommen können.</translation>
    </message>
    <message>
        <source>Its look&apos;s primary colour.</source>
        <translation>Die Hauptfarbe seines Looks.</translation>
    </message>
    <message>
        <source>Whether it shines as metal.</source>
        <translation>Ob es metallisch glänzt.</translation>
    </message>
    <message>
        <source>There is an item %1 already.</source>
        <translation>Es gibt schon einen Eintrag %1.</translation>
    </message>
    <message>
        <source>Generate a light LOD</source>
        <translation>Leichtes LOD erzeugen</translation>
    </message>
    <message>
        <source>Adds a simplified node to the model, and makes it the second of the record&apos;s lods.</source>
        <translation>Fügt dem Modell einen vereinfachten Knoten hinzu und macht ihn zum zweiten der lods im Datensatz.</translation>
    </message>
    <message>
        <source>The full part has %1.</source>
        <translation>Das volle Teil hat %1.</translation>
    </message>
    <message>
        <source>%1 (unconfirmed)</source>
        <translation>%1 (unbestätigt)</translation>
    </message>
    <message>
        <source>A stretch span is two numbers, from and to, with from below to.</source>
        <translation>Ein Streckbereich besteht aus zwei Zahlen, von und bis, die erste kleiner als die zweite.</translation>
    </message>
    <message>
        <source>Stretch from</source>
        <translation>Strecken von</translation>
    </message>
    <message>
        <source>Where the span that takes up a change of length starts. Unset, the whole part scales.</source>
        <translation>Beginn des Bereichs, der eine Längenänderung aufnimmt. Ohne Angabe wird das ganze Teil skaliert.</translation>
    </message>
    <message>
        <source>Stretch to</source>
        <translation>Strecken bis</translation>
    </message>
    <message>
        <source>Where it ends.</source>
        <translation>Wo er endet.</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Streckung</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>A GLB, from the manifest&apos;s folder.</source>
        <translation>Eine GLB, ab dem Ordner des Manifests.</translation>
    </message>
    <message>
        <source>A GLB, from the mod&apos;s root.</source>
        <translation>Eine GLB, ab dem Stammordner des Mods.</translation>
    </message>
    <message>
        <source>The node with the mesh. Unset, the first mesh.</source>
        <translation>Der Knoten mit dem Mesh. Ohne Angabe das erste Mesh.</translation>
    </message>
    <message>
        <source>LODs</source>
        <translation>LODs</translation>
    </message>
    <message>
        <source>Nodes, the full one first. The second is drawn at low and medium quality.</source>
        <translation>Knoten, der volle zuerst. Der zweite wird bei niedriger und mittlerer Qualität gezeichnet.</translation>
    </message>
    <message>
        <source>Of the model. Unset, millimetres.</source>
        <translation>Des Modells. Ohne Angabe Millimeter.</translation>
    </message>
    <message>
        <source>Of the model. That it multiplies with the units is unconfirmed.</source>
        <translation>Des Modells. Dass sie mit der Einheit multipliziert wird, ist unbestätigt.</translation>
    </message>
    <message>
        <source>The role that colours it.</source>
        <translation>Die Rolle, die es färbt.</translation>
    </message>
    <message>
        <source>Gives a role to materials that are not named after one. Others are drawn as authored.</source>
        <translation>Gibt Materialien eine Rolle, die nach keiner benannt sind. Andere werden wie erstellt gezeichnet.</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>The looks that it suits: a string, true or false, [min, max] with max left out, or a list of strings.</source>
        <translation>Die Looks, zu denen es passt: ein String, true oder false, [min, max] ausschließlich max oder eine Liste von Strings.</translation>
    </message>
    <message>
        <source>This key is unconfirmed.</source>
        <translation>Dieser Schlüssel ist unbestätigt.</translation>
    </message>
    <message>
        <source>Confirmed roles: %1. Other roles, and keys that neither the guide nor the base pack has, are unconfirmed.</source>
        <translation>Bestätigte Rollen: %1. Andere Rollen und Schlüssel, die weder die Anleitung noch das Basispaket kennt, sind unbestätigt.</translation>
    </message>
    <message>
        <source>Unique and namespaced, as in acme.dartpart.barrel.meteor.</source>
        <translation>Eindeutig und mit Namensraum, wie acme.dartpart.barrel.meteor.</translation>
    </message>
    <message>
        <source>What players see.</source>
        <translation>Was Spieler sehen.</translation>
    </message>
    <message>
        <source>The slot that it fills.</source>
        <translation>Der Slot, den es füllt.</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Passung</translation>
    </message>
    <message>
        <source>From joint to joint.</source>
        <translation>Von Ansatz zu Ansatz.</translation>
    </message>
    <message>
        <source>That the flight starts this far after the front joint is unconfirmed.</source>
        <translation>Dass der Flight so weit hinter dem vorderen Ansatz beginnt, ist unbestätigt.</translation>
    </message>
    <message>
        <source>That the flight sits this far into the stem is unconfirmed.</source>
        <translation>Dass der Flight so tief im Schaft sitzt, ist unbestätigt.</translation>
    </message>
    <message>
        <source>Flight seat</source>
        <translation>Flight-Sitz</translation>
    </message>
    <message>
        <source>Where the flight starts.</source>
        <translation>Wo der Flight beginnt.</translation>
    </message>
    <message>
        <source>%1 (gives the %2)</source>
        <translation>%1 (liefert: %2)</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Which part its look names.</source>
        <translation>Welches Teil sein Look nennt.</translation>
    </message>
    <message>
        <source>The new id is taken, or the old one ties this record to another.</source>
        <translation>Die neue ID ist vergeben, oder die alte bindet diesen Datensatz an einen anderen.</translation>
    </message>
    <message>
        <source>A part&apos;s id. Unset, the game picks one by its match.</source>
        <translation>Die ID eines Teils. Ohne Angabe wählt das Spiel eines per match.</translation>
    </message>
    <message>
        <source>Of the part&apos;s role.</source>
        <translation>Der Rolle des Teils.</translation>
    </message>
    <message>
        <source>More of the look</source>
        <translation>Mehr zum Look</translation>
    </message>
    <message>
        <source>The guide does not list a look&apos;s keys. Apart from profile and grip, these are unconfirmed.</source>
        <translation>Die Anleitung listet die Schlüssel eines Looks nicht auf. Außer profile und grip sind diese unbestätigt.</translation>
    </message>
    <message>
        <source>A saved dart must be a JSON object.</source>
        <translation>Ein gespeicherter Dart muss ein JSON-Objekt sein.</translation>
    </message>
    <message>
        <source>For the list of assets.</source>
        <translation>Für die Asset-Liste.</translation>
    </message>
    <message>
        <source>A saved dart is Modwright&apos;s own. The game does not read it.</source>
        <translation>Gespeicherte Darts gibt es nur in Modwright. Das Spiel liest sie nicht.</translation>
    </message>
    <message>
        <source>Its left edge goes along the spine, and its top at the front.</source>
        <translation>Der linke Rand liegt an der Mittelachse, der obere vorn.</translation>
    </message>
    <message>
        <source>Print an image on the flight</source>
        <translation>Bild auf den Flight drucken</translation>
    </message>
    <message>
        <source>Copies a picture into the mod, and draws it in the flight&apos;s uv square.</source>
        <translation>Kopiert ein Bild in den Mod und zeichnet es ins UV-Quadrat des Flights.</translation>
    </message>
    <message>
        <source>%1 must be an object, such as {&quot;part&quot;: &quot;…&quot;}.</source>
        <translation>%1 muss ein Objekt sein, etwa {&quot;part&quot;: &quot;…&quot;}.</translation>
    </message>
    <message>
        <source>Ask for a longer part, or widen its span.</source>
        <translation>Verlangen Sie ein längeres Teil oder erweitern Sie seinen Streckbereich.</translation>
    </message>
    <message>
        <source>The part %1 is not in the mod, so a generated one is drawn.</source>
        <translation>Das Teil %1 ist nicht im Mod, daher wird ein generiertes gezeichnet.</translation>
    </message>
    <message>
        <source>Give the game as the base.</source>
        <translation>Geben Sie das Spiel als Basis an.</translation>
    </message>
    <message>
        <source>The manifest has format %1, and the guide describes only format 1.</source>
        <translation>Das Manifest hat Format %1, die Anleitung beschreibt aber nur Format 1.</translation>
    </message>
    <message>
        <source>units is %1. It must be &quot;mm&quot; or &quot;m&quot;.</source>
        <translation>units ist %1. Es muss &quot;mm&quot; oder &quot;m&quot; sein.</translation>
    </message>
    <message>
        <source>%1 has neither kind nor model, and there is no such part for it to patch.</source>
        <translation>%1 hat weder kind noch model, und es gibt kein solches Teil zum Patchen.</translation>
    </message>
    <message>
        <source>%1 patches a part that is not in the mod, so it was not checked.</source>
        <translation>%1 patcht ein Teil, das nicht im Mod ist, und wurde daher nicht geprüft.</translation>
    </message>
    <message>
        <source>The record names no node, so the game takes the first mesh, %1, and not %2.</source>
        <translation>Der Datensatz nennt keinen Knoten; das Spiel nimmt daher das erste Mesh, %1, statt %2.</translation>
    </message>
    <message>
        <source>Name the node, or export only the part.</source>
        <translation>Nennen Sie den Knoten oder exportieren Sie nur das Teil.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>%1 auf %2 setzen</translation>
    </message>
    <message>
        <source>The manifest has no array &quot;parts&quot;, so the game finds no part in it.</source>
        <translation>Das Manifest hat kein Array &quot;parts&quot;; das Spiel findet darin also kein Teil.</translation>
    </message>
    <message>
        <source>The file is not an array of records, so the game finds no part in it.</source>
        <translation>Die Datei ist kein Array von Datensätzen; das Spiel findet darin also kein Teil.</translation>
    </message>
    <message>
        <source>The records are wrapped in an object, and the guide shows a mod&apos;s as a bare array.</source>
        <translation>Die Datensätze stecken in einem Objekt; die Anleitung zeigt die eines Mods als bloßes Array.</translation>
    </message>
    <message>
        <source>Keep only the array, and put units on each record.</source>
        <translation>Behalten Sie nur das Array und setzen Sie units in jedem Datensatz.</translation>
    </message>
    <message>
        <source>This record has no id, so the game cannot keep it.</source>
        <translation>Dieser Datensatz hat keine ID; das Spiel kann ihn daher nicht aufnehmen.</translation>
    </message>
    <message>
        <source>This entry is not an object, so it is no record.</source>
        <translation>Dieser Eintrag ist kein Objekt und damit kein Datensatz.</translation>
    </message>
    <message>
        <source>Give each record an id such as &quot;acme.dartpart.barrel.meteor&quot;.</source>
        <translation>Geben Sie jedem Datensatz eine ID wie &quot;acme.dartpart.barrel.meteor&quot;.</translation>
    </message>
    <message>
        <source>The guide spells %1 in lower case, so the game may not read this file. Modwright did not.</source>
        <translation>Die Anleitung schreibt %1 klein; das Spiel liest diese Datei womöglich nicht. Modwright hat sie nicht gelesen.</translation>
    </message>
    <message>
        <source>The game looks for a mod&apos;s parts in %1.json and under %1/, so this file is not read.</source>
        <translation>Das Spiel sucht die Teile eines Mods in %1.json und unter %1/; diese Datei wird daher nicht gelesen.</translation>
    </message>
    <message>
        <source>Rename it or move it, and it will be checked.</source>
        <translation>Benennen Sie sie um oder verschieben Sie sie, dann wird sie geprüft.</translation>
    </message>
    <message>
        <source>%1 is no field, so the record has no %2.</source>
        <translation>%1 ist kein Feld, daher fehlt dem Datensatz %2.</translation>
    </message>
    <message>
        <source>The kind %1 is unknown, so the game does not offer the part.</source>
        <translation>Die Art %1 ist unbekannt; das Spiel bietet das Teil daher nicht an.</translation>
    </message>
    <message>
        <source>The part has no kind, so the game does not offer it.</source>
        <translation>Das Teil hat keine Art; das Spiel bietet es daher nicht an.</translation>
    </message>
    <message>
        <source>It must be point, barrel, stem or flight.</source>
        <translation>Sie muss point, barrel, stem oder flight sein.</translation>
    </message>
    <message>
        <source>The length is %1, not a number above 0, so the game does not offer the part.</source>
        <translation>Die Länge ist %1 und keine Zahl über 0; das Spiel bietet das Teil daher nicht an.</translation>
    </message>
    <message>
        <source>The part has no length, so the game does not offer it.</source>
        <translation>Das Teil hat keine Länge; das Spiel bietet es daher nicht an.</translation>
    </message>
    <message>
        <source>Give it in millimetres, from joint to joint.</source>
        <translation>Geben Sie sie in Millimetern an, von Ansatz zu Ansatz.</translation>
    </message>
    <message>
        <source>The part names no model, so the game does not offer it.</source>
        <translation>Das Teil nennt kein Modell; das Spiel bietet es daher nicht an.</translation>
    </message>
    <message>
        <source>Give the path of its GLB.</source>
        <translation>Geben Sie den Pfad seiner GLB an.</translation>
    </message>
    <message>
        <source>%1 is %2. It must be %3.</source>
        <translation>%1 ist %2. Verlangt: %3.</translation>
    </message>
    <message>
        <source>For centimetres, use &quot;mm&quot; with a scale of 10.</source>
        <translation>Nutzen Sie für Zentimeter &quot;mm&quot; mit Skalierung 10.</translation>
    </message>
    <message>
        <source>Use a scale instead</source>
        <translation>Stattdessen skalieren</translation>
    </message>
    <message>
        <source>A flight is never stretched, so its stretch does nothing.</source>
        <translation>Ein Flight wird nie gestreckt; sein stretch bewirkt daher nichts.</translation>
    </message>
    <message>
        <source>stretch is %1. It must be [from, to], with from below to.</source>
        <translation>stretch ist %1. Es muss [von, bis] sein, der erste Wert kleiner als der zweite.</translation>
    </message>
    <message>
        <source>Modwright scales the whole part meanwhile.</source>
        <translation>Modwright skaliert solange das ganze Teil.</translation>
    </message>
    <message>
        <source>The span %1 reaches past the joints at 0 and %2 mm, so a fitted part misses them.</source>
        <translation>Der Bereich %1 reicht über die Ansätze bei 0 und %2 mm hinaus; ein angepasstes Teil verfehlt sie daher.</translation>
    </message>
    <message>
        <source>The span %1 looks like metres. It is in millimetres whatever the model&apos;s units.</source>
        <translation>Der Bereich %1 sieht nach Metern aus. Er gilt in Millimetern, unabhängig von der Einheit des Modells.</translation>
    </message>
    <message>
        <source>Only a stem has a flightSeat, and this is a %1.</source>
        <translation>Nur ein Schaft hat einen flightSeat, dies ist aber von der Art %1.</translation>
    </message>
    <message>
        <source>flightSeat is %1 mm, which is outside the stem&apos;s %2 mm.</source>
        <translation>flightSeat ist %1 mm und liegt außerhalb der %2 mm des Schafts.</translation>
    </message>
    <message>
        <source>The id %1 has no namespace, so another mod could replace it by chance.</source>
        <translation>Die ID %1 hat keinen Namensraum; ein anderer Mod könnte sie zufällig ersetzen.</translation>
    </message>
    <message>
        <source>Start it with your own name, as in &quot;acme.dartpart.barrel.meteor&quot;.</source>
        <translation>Beginnen Sie sie mit Ihrem Namen, wie in &quot;acme.dartpart.barrel.meteor&quot;.</translation>
    </message>
    <message>
        <source>This record replaces the one with the same id in %1.</source>
        <translation>Dieser Datensatz ersetzt den mit derselben ID in %1.</translation>
    </message>
    <message>
        <source>Give one of them another id, or remove the earlier.</source>
        <translation>Geben Sie einem eine andere ID oder entfernen Sie den früheren.</translation>
    </message>
    <message>
        <source>a node&apos;s name</source>
        <translation>ein Knotenname</translation>
    </message>
    <message>
        <source>a list of nodes&apos; names</source>
        <translation>eine Liste von Knotennamen</translation>
    </message>
    <message>
        <source>an object of material names and roles</source>
        <translation>ein Objekt aus Materialnamen und Rollen</translation>
    </message>
    <message>
        <source>&quot;mm&quot; or &quot;m&quot;</source>
        <translation>&quot;mm&quot; oder &quot;m&quot;</translation>
    </message>
    <message>
        <source>a number above 0</source>
        <translation>eine Zahl über 0</translation>
    </message>
    <message>
        <source>In a manifest the guide gives units only for all parts, so the game may not read this one.</source>
        <translation>Im Manifest sieht die Anleitung units nur für alle Teile vor; das Spiel liest diese Angabe womöglich nicht.</translation>
    </message>
    <message>
        <source>Use scale for one part.</source>
        <translation>Nutzen Sie scale für ein einzelnes Teil.</translation>
    </message>
    <message>
        <source>The flight has no uvs, so no print can be drawn on it.</source>
        <translation>Der Flight hat keine UVs, daher lässt sich kein Aufdruck darauf zeichnen.</translation>
    </message>
    <message>
        <source>The uvs of %1 of the flight&apos;s %2 vertices are not where the guide puts them, so prints come out distorted.</source>
        <translation>Die UVs von %1 der %2 Vertices des Flights liegen nicht wie in der Anleitung; Aufdrucke werden daher verzerrt.</translation>
    </message>
    <message>
        <source>u is the distance from the axis over %1 mm, and v the distance from the front over %2 mm.</source>
        <translation>u ist der Abstand zur Achse geteilt durch %1 mm, v der Abstand von vorn geteilt durch %2 mm.</translation>
    </message>
    <message>
        <source>%1 percent of the flight&apos;s film is wound clockwise, and the guide asks for one counter-clockwise sheet for each vane.</source>
        <translation>%1 Prozent der Flight-Folie laufen im Uhrzeigersinn; die Anleitung verlangt je Flügel ein Blatt gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Flip those faces. The game draws both sides, so a second sheet is not needed.</source>
        <translation>Drehen Sie diese Flächen um. Das Spiel zeichnet beide Seiten, ein zweites Blatt ist also unnötig.</translation>
    </message>
    <message>
        <source>Flip them</source>
        <translation>Umdrehen</translation>
    </message>
    <message>
        <source>This flight is %1 × %2 mm, but the game takes the print&apos;s outline and the dart&apos;s length from one of its six built-in shapes.</source>
        <translation>Dieser Flight misst %1 × %2 mm, aber das Spiel nimmt den Umriss des Aufdrucks und die Dartlänge aus einer seiner sechs eingebauten Formen.</translation>
    </message>
    <message>
        <source>Keep it close to one of them, and name that one in the match&apos;s %1.</source>
        <translation>Bleiben Sie nah an einer davon und nennen Sie diese in %1 des match.</translation>
    </message>
    <message>
        <source>Map it as the guide says</source>
        <translation>Nach Anleitung mappen</translation>
    </message>
    <message>
        <source>the game picks %1</source>
        <translation>wählt das Spiel %1</translation>
    </message>
    <message>
        <source>the game picks a part by the item&apos;s look</source>
        <translation>wählt das Spiel ein Teil nach dem Look des Artikels</translation>
    </message>
    <message>
        <source>The part %1 is not in the mod, so it was not checked.</source>
        <translation>Das Teil %1 ist nicht im Mod und wurde daher nicht geprüft.</translation>
    </message>
    <message>
        <source>There is no part %1, so %2.</source>
        <translation>Es gibt kein Teil %1, daher %2.</translation>
    </message>
    <message>
        <source>Give the id of a part&apos;s record.</source>
        <translation>Geben Sie die ID des Datensatzes eines Teils an.</translation>
    </message>
    <message>
        <source>%1 is a %2, and an item of kind %3 names a %4, so %5.</source>
        <translation>%1 ist von der Art %2, ein Artikel der Art %3 nennt aber ein Teil der Art %4, daher %5.</translation>
    </message>
    <message>
        <source>%1 is a %2, which only an item of kind %3 can name.</source>
        <translation>%1 ist von der Art %2, die nur ein Artikel der Art %3 nennen kann.</translation>
    </message>
    <message>
        <source>The item has a dartDesign, so the game generates its barrel and does not use this part.</source>
        <translation>Der Artikel hat ein dartDesign; das Spiel generiert daher sein Barrel und nutzt dieses Teil nicht.</translation>
    </message>
    <message>
        <source>Remove one of the two.</source>
        <translation>Entfernen Sie eines von beiden.</translation>
    </message>
    <message>
        <source>The lods start with %1, and the full node is %2.</source>
        <translation>Die lods beginnen mit %1, der volle Knoten ist aber %2.</translation>
    </message>
    <message>
        <source>List the full node first.</source>
        <translation>Nennen Sie den vollen Knoten zuerst.</translation>
    </message>
    <message>
        <source>%1 has %2 triangles, more than the %3 of %4 before it.</source>
        <translation>%1 hat %2 Dreiecke, mehr als die %3 von %4 davor.</translation>
    </message>
    <message>
        <source>List them from the heaviest down.</source>
        <translation>Ordnen Sie sie vom aufwendigsten abwärts.</translation>
    </message>
    <message>
        <source>%1 has %2 triangles, as many as the full node.</source>
        <translation>%1 hat %2 Dreiecke, so viele wie der volle Knoten.</translation>
    </message>
    <message>
        <source>In Blender&apos;s exporter, tick Apply Modifiers.</source>
        <translation>Aktivieren Sie Apply Modifiers in Blenders Exporter.</translation>
    </message>
    <message>
        <source>%1 does not lie where the full node does: its middle is %2 mm away, and it is %3 mm long against %4 mm.</source>
        <translation>%1 liegt nicht, wo der volle Knoten liegt: Die Mitte ist %2 mm entfernt, die Länge %3 mm statt %4 mm.</translation>
    </message>
    <message>
        <source>Give both the same location, rotation and scale.</source>
        <translation>Geben Sie beiden dieselbe Position, Rotation und Skalierung.</translation>
    </message>
    <message>
        <source>Move it onto the full node</source>
        <translation>Auf den vollen Knoten schieben</translation>
    </message>
    <message>
        <source>The barrel has %1 triangles, and the guide asks for under about %2.</source>
        <translation>Das Barrel hat %1 Dreiecke; die Anleitung verlangt weniger als etwa %2.</translation>
    </message>
    <message>
        <source>Use fewer segments around it.</source>
        <translation>Nutzen Sie weniger Segmente im Umfang.</translation>
    </message>
    <message>
        <source>The barrel has no light version, so six of them take %1 triangles at any quality.</source>
        <translation>Das Barrel hat keine leichte Version; sechs davon kosten bei jeder Qualität %1 Dreiecke.</translation>
    </message>
    <message>
        <source>Generate one</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>The part does not load: %1.</source>
        <translation>Das Teil lädt nicht: %1.</translation>
    </message>
    <message>
        <source>The model belongs to the base game.</source>
        <translation>Das Modell gehört zum Basisspiel.</translation>
    </message>
    <message>
        <source>The part has only %1 triangles.</source>
        <translation>Das Teil hat nur %1 Dreiecke.</translation>
    </message>
    <message>
        <source>%1 is not a role that we know. If the game does not know it either, it does not offer the part.</source>
        <translation>%1 ist keine uns bekannte Rolle. Kennt das Spiel sie auch nicht, bietet es das Teil nicht an.</translation>
    </message>
    <message>
        <source>Confirmed: %1. Add others under darts.roles in modwright.json.</source>
        <translation>Bestätigt: %1. Ergänzen Sie weitere unter darts.roles in modwright.json.</translation>
    </message>
    <message>
        <source>The model has no material %1.</source>
        <translation>Das Modell hat kein Material %1.</translation>
    </message>
    <message>
        <source>Its materials are: %1</source>
        <translation>Seine Materialien: %1</translation>
    </message>
    <message>
        <source>Map %1 instead</source>
        <translation>Stattdessen %1 zuordnen</translation>
    </message>
    <message>
        <source>The material %1 is not the role %2, so it is drawn as authored and not in the look&apos;s colour.</source>
        <translation>Das Material %1 ist nicht die Rolle %2 und wird daher wie erstellt gezeichnet, nicht in der Farbe des Looks.</translation>
    </message>
    <message>
        <source>Map it in materials, or rename it.</source>
        <translation>Ordnen Sie es in materials zu oder benennen Sie es um.</translation>
    </message>
    <message>
        <source>Map it in materials, or rename it. That role is unconfirmed.</source>
        <translation>Ordnen Sie es in materials zu oder benennen Sie es um. Diese Rolle ist unbestätigt.</translation>
    </message>
    <message>
        <source>Map it to %1</source>
        <translation>%1 zuordnen</translation>
    </message>
    <message>
        <source>No look has a %1 that is %2, so the part is never picked.</source>
        <translation>Bei keinem Look ist %1 %2; das Teil wird daher nie gewählt.</translation>
    </message>
    <message>
        <source>A range is [min, max), and leaves max out.</source>
        <translation>Ein Bereich ist [min, max) und schließt max aus.</translation>
    </message>
    <message>
        <source>Swap its ends</source>
        <translation>Grenzen tauschen</translation>
    </message>
    <message>
        <source>%1 is %2, which the guide does not allow in a match.</source>
        <translation>%1 ist %2, was die Anleitung in einem match nicht erlaubt.</translation>
    </message>
    <message>
        <source>Use a string, a boolean, [min, max) or a list of strings.</source>
        <translation>Nutzen Sie einen String, einen Boolean, [min, max) oder eine Liste von Strings.</translation>
    </message>
    <message>
        <source>No known part matches on %1. If looks have no such key, this one is never picked.</source>
        <translation>Kein bekanntes Teil nutzt %1 im match. Haben Looks keinen solchen Schlüssel, wird dieses nie gewählt.</translation>
    </message>
    <message>
        <source>The known keys are %1.</source>
        <translation>Die bekannten Schlüssel sind %1.</translation>
    </message>
    <message>
        <source>What the game does with an empty match is not known. Modwright lets it suit every look.</source>
        <translation>Was das Spiel mit einem leeren match tut, ist unbekannt. Modwright lässt es zu jedem Look passen.</translation>
    </message>
    <message>
        <source>The part has no match and no item names it, so it is never picked.</source>
        <translation>Das Teil hat kein match, und kein Artikel nennt es; es wird daher nie gewählt.</translation>
    </message>
    <message>
        <source>Make a shop item for it, or give it a match.</source>
        <translation>Legen Sie einen Shop-Artikel dafür an oder geben Sie ihm ein match.</translation>
    </message>
    <message>
        <source>%1 suits every look that this part does, is as long, and was added later, so this one is never picked.</source>
        <translation>%1 passt zu jedem Look, zu dem dieses Teil passt, ist gleich lang und kam später hinzu; dieses wird daher nie gewählt.</translation>
    </message>
    <message>
        <source>Give it another match or length, or make a shop item for it.</source>
        <translation>Geben Sie ihm ein anderes match oder eine andere Länge oder legen Sie einen Shop-Artikel dafür an.</translation>
    </message>
    <message>
        <source>%1 is outside the mod, so it was not read.</source>
        <translation>%1 liegt außerhalb des Mods und wurde daher nicht gelesen.</translation>
    </message>
    <message>
        <source>Copy the model into the mod, and give its path from there.</source>
        <translation>Kopieren Sie das Modell in den Mod und geben Sie den Pfad von dort an.</translation>
    </message>
    <message>
        <source>%1 does not exist, so the game does not offer the part.</source>
        <translation>%1 existiert nicht; das Spiel bietet das Teil daher nicht an.</translation>
    </message>
    <message>
        <source>The path counts from the manifest&apos;s folder.</source>
        <translation>Der Pfad gilt ab dem Ordner des Manifests.</translation>
    </message>
    <message>
        <source>The path counts from the mod&apos;s root.</source>
        <translation>Der Pfad gilt ab dem Stammordner des Mods.</translation>
    </message>
    <message>
        <source>%1 is not a .glb, so the game does not offer the part.</source>
        <translation>%1 ist keine .glb; das Spiel bietet das Teil daher nicht an.</translation>
    </message>
    <message>
        <source>Export it as glTF Binary, or convert it with &quot;modwright import&quot;.</source>
        <translation>Exportieren Sie es als glTF Binary oder wandeln Sie es mit &quot;modwright import&quot; um.</translation>
    </message>
    <message>
        <source>Write it as a GLB</source>
        <translation>Als GLB schreiben</translation>
    </message>
    <message>
        <source>%1 has %2 bytes, over the game&apos;s 20 MB, so it does not offer the part.</source>
        <translation>%1 hat %2 Bytes, mehr als die 20 MB des Spiels; es bietet das Teil daher nicht an.</translation>
    </message>
    <message>
        <source>Make its textures smaller, or give each part a file of its own.</source>
        <translation>Verkleinern Sie die Texturen oder geben Sie jedem Teil eine eigene Datei.</translation>
    </message>
    <message>
        <source>%1 has %2 bytes, which is over the game&apos;s 20 MB if those are %3 bytes.</source>
        <translation>%1 hat %2 Bytes, mehr als die 20 MB des Spiels, falls damit %3 Bytes gemeint sind.</translation>
    </message>
    <message>
        <source>%1 is an empty. Name the node that has the mesh.</source>
        <translation>%1 ist ein Empty. Nennen Sie den Knoten mit dem Mesh.</translation>
    </message>
    <message>
        <source>Export the model again with the part selected.</source>
        <translation>Exportieren Sie das Modell neu, während das Teil ausgewählt ist.</translation>
    </message>
    <message>
        <source>Its meshes are %1.</source>
        <translation>Seine Meshes sind %1.</translation>
    </message>
    <message>
        <source>%1 has no mesh, so the game draws a generated part.</source>
        <translation>%1 hat kein Mesh; das Spiel zeichnet daher ein generiertes Teil.</translation>
    </message>
    <message>
        <source>%1 has no mesh node %2, so the game draws a generated part.</source>
        <translation>%1 hat keinen Mesh-Knoten %2; das Spiel zeichnet daher ein generiertes Teil.</translation>
    </message>
    <message>
        <source>%1 has no mesh node %2, so the game draws a generated part at low and medium quality.</source>
        <translation>%1 hat keinen Mesh-Knoten %2; das Spiel zeichnet bei niedriger und mittlerer Qualität daher ein generiertes Teil.</translation>
    </message>
    <message>
        <source>%1 has no mesh node %2.</source>
        <translation>%1 hat keinen Mesh-Knoten %2.</translation>
    </message>
    <message>
        <source>%1 It has %2.</source>
        <translation>%1 Vorhanden: %2.</translation>
    </message>
    <message>
        <source>Node %1 is not a plain list of triangles, which is all that the game reads.</source>
        <translation>Knoten %1 ist keine einfache Dreiecksliste, und nur die liest das Spiel.</translation>
    </message>
    <message>
        <source>Node %1 has sparse accessors, which the game does not read.</source>
        <translation>Knoten %1 hat Sparse-Accessoren, die das Spiel nicht liest.</translation>
    </message>
    <message>
        <source>Export again without them.</source>
        <translation>Exportieren Sie ohne sie neu.</translation>
    </message>
    <message>
        <source>Node %1 has no normals, so the game draws a generated part.</source>
        <translation>Knoten %1 hat keine Normalen; das Spiel zeichnet daher ein generiertes Teil.</translation>
    </message>
    <message>
        <source>In Blender&apos;s exporter, tick Mesh &gt; Normals.</source>
        <translation>Aktivieren Sie Mesh &gt; Normals in Blenders Exporter.</translation>
    </message>
    <message>
        <source>Work out normals</source>
        <translation>Normalen berechnen</translation>
    </message>
    <message>
        <source>Write plain triangles</source>
        <translation>Einfache Dreiecke schreiben</translation>
    </message>
    <message>
        <source>Node %1 has no uvs, and the guide asks for one set.</source>
        <translation>Knoten %1 hat keine UVs, die Anleitung verlangt aber einen Satz.</translation>
    </message>
    <message>
        <source>%1 is compressed with %2, so the game draws a generated part.</source>
        <translation>%1 ist mit %2 komprimiert; das Spiel zeichnet daher ein generiertes Teil.</translation>
    </message>
    <message>
        <source>Export it again without compression.</source>
        <translation>Exportieren Sie ohne Kompression neu.</translation>
    </message>
    <message>
        <source>Decompress it</source>
        <translation>Dekomprimieren</translation>
    </message>
    <message>
        <source>%1 does not hold its own meshes as a GLB does, so the game cannot read it.</source>
        <translation>%1 enthält seine Meshes nicht selbst wie eine GLB; das Spiel kann die Datei daher nicht lesen.</translation>
    </message>
    <message>
        <source>Export it as glTF Binary; renaming a .gltf is not enough.</source>
        <translation>Exportieren Sie als glTF Binary; eine .gltf umzubenennen genügt nicht.</translation>
    </message>
    <message>
        <source>The length %1 looks like metres. It is in millimetres whatever the model&apos;s units.</source>
        <translation>Die Länge %1 sieht nach Metern aus. Sie gilt in Millimetern, unabhängig von der Einheit des Modells.</translation>
    </message>
    <message>
        <source>The mesh is %1 mm long, a thousand times less than the length of %2 mm.</source>
        <translation>Das Mesh ist %1 mm lang, ein Tausendstel der Länge von %2 mm.</translation>
    </message>
    <message>
        <source>The mesh is %1 mm long, a thousand times more than the length of %2 mm.</source>
        <translation>Das Mesh ist %1 mm lang, das Tausendfache der Länge von %2 mm.</translation>
    </message>
    <message>
        <source>It was modelled in metres. Blender&apos;s unit scale does not reach the file.</source>
        <translation>Es wurde in Metern modelliert. Blenders Unit Scale gelangt nicht in die Datei.</translation>
    </message>
    <message>
        <source>It was modelled in millimetres, and is scaled up as if it were in metres.</source>
        <translation>Es wurde in Millimetern modelliert und wird vergrößert, als wären es Meter.</translation>
    </message>
    <message>
        <source>The part lies along %1, and the dart&apos;s axis is +Z.</source>
        <translation>Das Teil liegt entlang %1, die Achse des Darts ist aber +Z.</translation>
    </message>
    <message>
        <source>In Blender it now runs along %1. Lay it along -Y, and export with +Y Up.</source>
        <translation>In Blender verläuft es jetzt entlang %1. Legen Sie es entlang -Y und exportieren Sie mit +Y Up.</translation>
    </message>
    <message>
        <source>Turn it onto +Z</source>
        <translation>Auf +Z drehen</translation>
    </message>
    <message>
        <source>The point&apos;s sharp end is at z = %1 mm, so it is drawn with its tip in the barrel.</source>
        <translation>Das spitze Ende liegt bei z = %1 mm und wird daher im Barrel gezeichnet.</translation>
    </message>
    <message>
        <source>Put the tip at the origin. In Blender the rest runs along -Y.</source>
        <translation>Legen Sie das spitze Ende in den Ursprung. In Blender verläuft der Rest entlang -Y.</translation>
    </message>
    <message>
        <source>Turn it round</source>
        <translation>Umdrehen</translation>
    </message>
    <message>
        <source>The length is %1 mm, and the mesh is %2 mm long.</source>
        <translation>Die Länge ist %1 mm, das Mesh aber %2 mm lang.</translation>
    </message>
    <message>
        <source>Give the record a scale, or model it at one unit to the millimetre.</source>
        <translation>Geben Sie dem Datensatz eine Skalierung oder modellieren Sie mit einer Einheit je Millimeter.</translation>
    </message>
    <message>
        <source>The part&apos;s middle is %1 mm from the axis, at x = %2 and y = %3, so it is drawn beside the dart.</source>
        <translation>Die Mitte des Teils liegt %1 mm neben der Achse, bei x = %2 und y = %3; es wird daher neben dem Dart gezeichnet.</translation>
    </message>
    <message>
        <source>Clear the object&apos;s location, and its parents&apos;, before exporting.</source>
        <translation>Setzen Sie vor dem Export die Position des Objekts und seiner Elternobjekte zurück.</translation>
    </message>
    <message>
        <source>Centre it</source>
        <translation>Zentrieren</translation>
    </message>
    <message>
        <source>The mesh runs from z = %1 to %2 mm, and its joints are at 0 and %3 mm.</source>
        <translation>Das Mesh reicht von z = %1 bis %2 mm, seine Ansätze liegen bei 0 und %3 mm.</translation>
    </message>
    <message>
        <source>Put the front joint at the origin.</source>
        <translation>Legen Sie den vorderen Ansatz in den Ursprung.</translation>
    </message>
    <message>
        <source>Move it onto its joints</source>
        <translation>Auf die Ansätze schieben</translation>
    </message>
    <message>
        <source>The length is %1 mm, and the mesh runs from z = %2 to %3 mm, so the dart shows a gap or an overlap.</source>
        <translation>Die Länge ist %1 mm, das Mesh reicht von z = %2 bis %3 mm; der Dart zeigt daher eine Lücke oder Überlappung.</translation>
    </message>
    <message>
        <source>Correct the length, or the model&apos;s scale.</source>
        <translation>Korrigieren Sie die Länge oder die Skalierung des Modells.</translation>
    </message>
    <message>
        <source>The mesh&apos;s faces point inward, so its near side is not drawn.</source>
        <translation>Die Flächen des Meshes zeigen nach innen; seine zugewandte Seite wird daher nicht gezeichnet.</translation>
    </message>
    <message>
        <source>There is no record here.</source>
        <translation>Hier gibt es keinen Datensatz.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Spitzen</translation>
    </message>
    <message>
        <source>Barrels</source>
        <translation>Barrels</translation>
    </message>
    <message>
        <source>Stems</source>
        <translation>Schäfte</translation>
    </message>
    <message>
        <source>Flights</source>
        <translation>Flights</translation>
    </message>
    <message>
        <source>Other parts</source>
        <translation>Andere Teile</translation>
    </message>
    <message>
        <source>Shop items</source>
        <translation>Shop-Artikel</translation>
    </message>
    <message>
        <source>Darts</source>
        <translation>Darts</translation>
    </message>
    <message>
        <source>Saved darts</source>
        <translation>Gespeicherte Darts</translation>
    </message>
    <message>
        <source>A record or its file has the wrong shape</source>
        <translation>Ein Datensatz oder seine Datei ist falsch aufgebaut</translation>
    </message>
    <message>
        <source>A mod&apos;s file is an array of objects, each with an id. The core manifest is an object whose parts are such an array.</source>
        <translation>Die Datei eines Mods ist ein Array von Objekten mit je einer id. Das Kernmanifest ist ein Objekt, dessen parts ein solches Array sind.</translation>
    </message>
    <message>
        <source>A part&apos;s kind is missing or unknown</source>
        <translation>Die Art eines Teils fehlt oder ist unbekannt</translation>
    </message>
    <message>
        <source>The game knows point, barrel, stem and flight, and does not offer any other part.</source>
        <translation>Das Spiel kennt point, barrel, stem und flight und bietet kein anderes Teil an.</translation>
    </message>
    <message>
        <source>A part has no length</source>
        <translation>Ein Teil hat keine Länge</translation>
    </message>
    <message>
        <source>The game fits a part by its length, joint to joint in millimetres, and does not offer one without.</source>
        <translation>Das Spiel passt ein Teil nach seiner Länge ein, von Ansatz zu Ansatz in Millimetern, und bietet es ohne sie nicht an.</translation>
    </message>
    <message>
        <source>A part names no model</source>
        <translation>Ein Teil nennt kein Modell</translation>
    </message>
    <message>
        <source>The game does not offer it. A model that is named but absent is file.missing.</source>
        <translation>Das Spiel bietet es nicht an. Ein genanntes, aber fehlendes Modell ist file.missing.</translation>
    </message>
    <message>
        <source>A part&apos;s model is not a GLB</source>
        <translation>Das Modell eines Teils ist keine GLB</translation>
    </message>
    <message>
        <source>The game reads only binary glTF, with its data inside the one file.</source>
        <translation>Das Spiel liest nur binäres glTF mit allen Daten in einer Datei.</translation>
    </message>
    <message>
        <source>A part&apos;s model is over 20 MB</source>
        <translation>Das Modell eines Teils hat über 20 MB</translation>
    </message>
    <message>
        <source>Whether that is 20,000,000 or 20,971,520 bytes is not known, so a size between the two is a warning.</source>
        <translation>Ob das 20 000 000 oder 20 971 520 Bytes sind, ist unbekannt; eine Größe dazwischen ist daher eine Warnung.</translation>
    </message>
    <message>
        <source>A part&apos;s model is compressed</source>
        <translation>Das Modell eines Teils ist komprimiert</translation>
    </message>
    <message>
        <source>The game reads neither Draco nor meshopt. It finds out at first draw, and draws a generated part instead.</source>
        <translation>Das Spiel liest weder Draco noch meshopt. Es merkt das beim ersten Zeichnen und zeichnet stattdessen ein generiertes Teil.</translation>
    </message>
    <message>
        <source>The model has no mesh of that name</source>
        <translation>Das Modell hat kein Mesh dieses Namens</translation>
    </message>
    <message>
        <source>A node takes the name of Blender&apos;s object, not of its mesh, and Blender adds .001 to a name that is taken.</source>
        <translation>Ein Knoten erhält den Namen des Blender-Objekts, nicht seines Meshes, und Blender hängt an vergebene Namen .001 an.</translation>
    </message>
    <message>
        <source>A part&apos;s mesh has no normals</source>
        <translation>Das Mesh eines Teils hat keine Normalen</translation>
    </message>
    <message>
        <source>The game finds out at first draw, and draws a generated part instead.</source>
        <translation>Das Spiel merkt das beim ersten Zeichnen und zeichnet stattdessen ein generiertes Teil.</translation>
    </message>
    <message>
        <source>A part&apos;s mesh is not a list of triangles</source>
        <translation>Das Mesh eines Teils ist keine Dreiecksliste</translation>
    </message>
    <message>
        <source>The game reads no lines, points, strips or fans.</source>
        <translation>Das Spiel liest keine Linien, Punkte, Strips oder Fans.</translation>
    </message>
    <message>
        <source>A part&apos;s mesh has sparse accessors</source>
        <translation>Das Mesh eines Teils hat Sparse-Accessoren</translation>
    </message>
    <message>
        <source>The game reads only plain ones.</source>
        <translation>Das Spiel liest nur einfache.</translation>
    </message>
    <message>
        <source>A part&apos;s mesh has no uvs</source>
        <translation>Das Mesh eines Teils hat keine UVs</translation>
    </message>
    <message>
        <source>The guide asks for one uv set, but does not say what the game does without.</source>
        <translation>Die Anleitung verlangt einen UV-Satz, sagt aber nicht, was das Spiel ohne ihn tut.</translation>
    </message>
    <message>
        <source>A part with no node gets the wrong mesh</source>
        <translation>Ein Teil ohne Knoten erhält das falsche Mesh</translation>
    </message>
    <message>
        <source>Without a node the game takes the file&apos;s first mesh, whatever that is called.</source>
        <translation>Ohne Knoten nimmt das Spiel das erste Mesh der Datei, egal wie es heißt.</translation>
    </message>
    <message>
        <source>A file of parts is not where the game looks</source>
        <translation>Eine Teiledatei liegt nicht, wo das Spiel sucht</translation>
    </message>
    <message>
        <source>A mod&apos;s parts are in data/dart-parts.json, or in files under data/dart-parts/.</source>
        <translation>Die Teile eines Mods stehen in data/dart-parts.json oder in Dateien unter data/dart-parts/.</translation>
    </message>
    <message>
        <source>A part lies along the wrong axis</source>
        <translation>Ein Teil liegt entlang der falschen Achse</translation>
    </message>
    <message>
        <source>It must run along +Z from its front joint, which in Blender is along -Y. A point&apos;s front joint is its tip.</source>
        <translation>Es muss vom vorderen Ansatz aus entlang +Z verlaufen, in Blender also entlang -Y. Der vordere Ansatz einer Spitze ist ihr spitzes Ende.</translation>
    </message>
    <message>
        <source>A part is not centred on the axis</source>
        <translation>Ein Teil ist nicht auf der Achse zentriert</translation>
    </message>
    <message>
        <source>The game applies the node&apos;s position and its parents&apos;, so the part floats beside the dart.</source>
        <translation>Das Spiel wendet die Position des Knotens und seiner Elternknoten an; das Teil schwebt also neben dem Dart.</translation>
    </message>
    <message>
        <source>A part&apos;s front joint is not at the origin</source>
        <translation>Der vordere Ansatz eines Teils liegt nicht im Ursprung</translation>
    </message>
    <message>
        <source>It is as long as its record says, but it overlaps one neighbour and stops short of the other.</source>
        <translation>Es ist so lang wie im Datensatz, überlappt aber einen Nachbarn und erreicht den anderen nicht.</translation>
    </message>
    <message>
        <source>A part is a thousand times too large or too small</source>
        <translation>Ein Teil ist tausendmal zu groß oder zu klein</translation>
    </message>
    <message>
        <source>Models are in millimetres unless units is &quot;m&quot;. Lengths are always in millimetres.</source>
        <translation>Modelle sind in Millimetern, außer units ist &quot;m&quot;. Längen sind immer in Millimetern.</translation>
    </message>
    <message>
        <source>A part&apos;s length is far from its mesh&apos;s</source>
        <translation>Die Länge eines Teils weicht stark von seinem Mesh ab</translation>
    </message>
    <message>
        <source>The game places parts by their lengths, so the dart shows a gap or an overlap. A tang or a thread may reach past a joint.</source>
        <translation>Das Spiel platziert Teile nach ihren Längen; der Dart zeigt also eine Lücke oder Überlappung. Ein Zapfen oder Gewinde darf über einen Ansatz hinausragen.</translation>
    </message>
    <message>
        <source>A part&apos;s faces point inward</source>
        <translation>Die Flächen eines Teils zeigen nach innen</translation>
    </message>
    <message>
        <source>The game draws only the fronts of a solid part, so it shows the far wall.</source>
        <translation>Das Spiel zeichnet bei einem massiven Teil nur die Vorderseiten; man sieht also die Rückwand.</translation>
    </message>
    <message>
        <source>A stretch span is wrong</source>
        <translation>Ein Streckbereich ist falsch</translation>
    </message>
    <message>
        <source>It is [from, to] in millimetres, in order and between the joints. A flight has none.</source>
        <translation>Er lautet [von, bis] in Millimetern, aufsteigend und zwischen den Ansätzen. Ein Flight hat keinen.</translation>
    </message>
    <message>
        <source>A part is shortened by its whole span</source>
        <translation>Ein Teil wird um seinen ganzen Streckbereich gekürzt</translation>
    </message>
    <message>
        <source>What the game does then is not known. Modwright scales the whole part.</source>
        <translation>Was das Spiel dann tut, ist unbekannt. Modwright skaliert das ganze Teil.</translation>
    </message>
    <message>
        <source>A flightSeat is out of place</source>
        <translation>Ein flightSeat ist fehl am Platz</translation>
    </message>
    <message>
        <source>Only a stem has one, and it lies within the stem&apos;s length.</source>
        <translation>Nur ein Schaft hat einen, und er liegt innerhalb der Schaftlänge.</translation>
    </message>
    <message>
        <source>A light version is missing</source>
        <translation>Eine leichte Version fehlt</translation>
    </message>
    <message>
        <source>Six darts can be on the board, so a barrel of over 10,000 triangles should have one.</source>
        <translation>Im Board können sechs Darts stecken; ein Barrel mit über 10 000 Dreiecken sollte daher eine haben.</translation>
    </message>
    <message>
        <source>The lods are in the wrong order</source>
        <translation>Die lods stehen in falscher Reihenfolge</translation>
    </message>
    <message>
        <source>The full node comes first. The second is drawn at low and medium quality.</source>
        <translation>Der volle Knoten kommt zuerst. Der zweite wird bei niedriger und mittlerer Qualität gezeichnet.</translation>
    </message>
    <message>
        <source>A light version is no lighter</source>
        <translation>Eine leichte Version ist nicht leichter</translation>
    </message>
    <message>
        <source>Low and medium quality then save nothing.</source>
        <translation>Niedrige und mittlere Qualität sparen dann nichts.</translation>
    </message>
    <message>
        <source>A light version lies elsewhere than the full one</source>
        <translation>Eine leichte Version liegt woanders als die volle</translation>
    </message>
    <message>
        <source>Its own position is applied, so one that was moved aside in Blender is drawn aside.</source>
        <translation>Ihre eigene Position wird angewendet; wurde sie in Blender beiseitegeschoben, wird sie auch dort gezeichnet.</translation>
    </message>
    <message>
        <source>A barrel has over 40,000 triangles</source>
        <translation>Ein Barrel hat über 40 000 Dreiecke</translation>
    </message>
    <message>
        <source>That is the guide&apos;s budget, since six darts can be on the board.</source>
        <translation>Das ist das Budget der Anleitung, da sechs Darts im Board stecken können.</translation>
    </message>
    <message>
        <source>A flight&apos;s uvs are not the print&apos;s square</source>
        <translation>Die UVs eines Flights sind nicht das Quadrat des Aufdrucks</translation>
    </message>
    <message>
        <source>u is the distance from the axis over the widest point, and v the distance from the front over the length. Which way v runs is not known, so both pass.</source>
        <translation>u ist der Abstand zur Achse geteilt durch die breiteste Stelle, v der Abstand von vorn geteilt durch die Länge. Die Richtung von v ist unbekannt, daher gelten beide.</translation>
    </message>
    <message>
        <source>A flight&apos;s vanes are wound clockwise</source>
        <translation>Die Flügel eines Flights laufen im Uhrzeigersinn</translation>
    </message>
    <message>
        <source>Each is one sheet, counter-clockwise in the plane of (distance from the axis, z).</source>
        <translation>Jeder ist ein Blatt, gegen den Uhrzeigersinn in der Ebene (Abstand zur Achse, z).</translation>
    </message>
    <message>
        <source>A flight is tied to no built-in shape</source>
        <translation>Ein Flight ist an keine eingebaute Form gebunden</translation>
    </message>
    <message>
        <source>The game takes the print&apos;s outline and the dart&apos;s length from its six shapes, never from a model. Which six they are is not known.</source>
        <translation>Das Spiel nimmt den Umriss des Aufdrucks und die Dartlänge aus seinen sechs Formen, nie aus einem Modell. Welche sechs das sind, ist unbekannt.</translation>
    </message>
    <message>
        <source>A material is mapped to an unknown role</source>
        <translation>Ein Material ist einer unbekannten Rolle zugeordnet</translation>
    </message>
    <message>
        <source>The game refuses a part with an unknown role. Its list of roles is not known, so this is only a warning.</source>
        <translation>Das Spiel lehnt ein Teil mit unbekannter Rolle ab. Seine Rollenliste ist nicht bekannt, daher ist dies nur eine Warnung.</translation>
    </message>
    <message>
        <source>A material&apos;s name is nearly a role</source>
        <translation>Ein Materialname ist fast eine Rolle</translation>
    </message>
    <message>
        <source>It is drawn as authored, and does not take the look&apos;s colour.</source>
        <translation>Es wird wie erstellt gezeichnet und übernimmt nicht die Farbe des Looks.</translation>
    </message>
    <message>
        <source>A mapped material is not in the model</source>
        <translation>Ein zugeordnetes Material fehlt im Modell</translation>
    </message>
    <message>
        <source>The mapping does nothing.</source>
        <translation>Die Zuordnung bewirkt nichts.</translation>
    </message>
    <message>
        <source>An id is not namespaced</source>
        <translation>Eine ID hat keinen Namensraum</translation>
    </message>
    <message>
        <source>A record replaces any other with its id, another mod&apos;s too.</source>
        <translation>Ein Datensatz ersetzt jeden anderen mit seiner ID, auch den eines anderen Mods.</translation>
    </message>
    <message>
        <source>A mod has two records with one id</source>
        <translation>Ein Mod hat zwei Datensätze mit derselben ID</translation>
    </message>
    <message>
        <source>The later one replaces the earlier, which is usually a slip after copying.</source>
        <translation>Der spätere ersetzt den früheren, meist ein Versehen beim Kopieren.</translation>
    </message>
    <message>
        <source>A field is misspelt or has the wrong type</source>
        <translation>Ein Feld ist falsch geschrieben oder hat den falschen Typ</translation>
    </message>
    <message>
        <source>Modwright reads the record without it.</source>
        <translation>Modwright liest den Datensatz ohne es.</translation>
    </message>
    <message>
        <source>A match has a key or a value that may not work</source>
        <translation>Ein match hat einen Schlüssel oder Wert, der vielleicht nicht wirkt</translation>
    </message>
    <message>
        <source>A value is a string, a boolean, [min, max) or a list of strings. The full list of keys is not known.</source>
        <translation>Ein Wert ist ein String, ein Boolean, [min, max) oder eine Liste von Strings. Die vollständige Schlüsselliste ist unbekannt.</translation>
    </message>
    <message>
        <source>Nothing can put a part on a dart</source>
        <translation>Nichts kann ein Teil an einen Dart bringen</translation>
    </message>
    <message>
        <source>A part arrives through an item&apos;s look.model or by its match. The designer offers none by name.</source>
        <translation>Ein Teil kommt über look.model eines Artikels oder über sein match an den Dart. Der Designer bietet keines namentlich an.</translation>
    </message>
    <message>
        <source>An item&apos;s look.model gives no part</source>
        <translation>look.model eines Artikels ergibt kein Teil</translation>
    </message>
    <message>
        <source>The part is missing or of the wrong kind, so the game picks another without a word.</source>
        <translation>Das Teil fehlt oder hat die falsche Art; das Spiel wählt dann wortlos ein anderes.</translation>
    </message>
    <message>
        <source>A name may be one of the game&apos;s own</source>
        <translation>Ein Name stammt vielleicht aus dem Spiel</translation>
    </message>
    <message>
        <source>Give the game as the base to have it checked.</source>
        <translation>Geben Sie das Spiel als Basis an, um ihn prüfen zu lassen.</translation>
    </message>
    <message>
        <source>A saved dart has a value that cannot be used</source>
        <translation>Ein gespeicherter Dart hat einen unbrauchbaren Wert</translation>
    </message>
    <message>
        <source>A default or a generated part is drawn instead. The game does not read saved darts.</source>
        <translation>Stattdessen wird ein Standardwert oder ein generiertes Teil gezeichnet. Das Spiel liest gespeicherte Darts nicht.</translation>
    </message>
    <message>
        <source>A dart is too long or too heavy for the sport</source>
        <translation>Ein Dart ist für den Sport zu lang oder zu schwer</translation>
    </message>
    <message>
        <source>The game does not mind.</source>
        <translation>Das Spiel stört das nicht.</translation>
    </message>
    <message>
        <source>An override in modwright.json cannot be used</source>
        <translation>Eine Überschreibung in modwright.json ist unbrauchbar</translation>
    </message>
    <message>
        <source>The shipped stand-in holds instead.</source>
        <translation>Stattdessen gilt der mitgelieferte Ersatzwert.</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>Barrel</translation>
    </message>
    <message>
        <source>Stem</source>
        <translation>Schaft</translation>
    </message>
    <message>
        <source>Flight</source>
        <translation>Flight</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Gerade</translation>
    </message>
    <message>
        <source>Torpedo</source>
        <translation>Torpedo</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bombe</translation>
    </message>
    <message>
        <source>Centre-weighted</source>
        <translation>Mittellastig</translation>
    </message>
    <message>
        <source>With a scallop</source>
        <translation>Mit Mulde</translation>
    </message>
    <message>
        <source>Rear-weighted</source>
        <translation>Hecklastig</translation>
    </message>
    <message>
        <source>Square rings</source>
        <translation>Eckige Ringe</translation>
    </message>
    <message>
        <source>Shark fins</source>
        <translation>Haifischflossen</translation>
    </message>
    <message>
        <source>Micro grooves</source>
        <translation>Mikrorillen</translation>
    </message>
    <message>
        <source>Rounded rings</source>
        <translation>Runde Ringe</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glatt</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Schlicht</translation>
    </message>
    <message>
        <source>Ringed</source>
        <translation>Geringelt</translation>
    </message>
    <message>
        <source>Shouldered</source>
        <translation>Abgesetzt</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Klein</translation>
    </message>
    <message>
        <source>Slim</source>
        <translation>Slim</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>Kite</translation>
    </message>
    <message>
        <source>Pear</source>
        <translation>Birne</translation>
    </message>
    <message>
        <source>Teardrop</source>
        <translation>Tropfen</translation>
    </message>
    <message>
        <source>its kind is unknown</source>
        <translation>seine Art ist unbekannt</translation>
    </message>
    <message>
        <source>it has no length</source>
        <translation>es hat keine Länge</translation>
    </message>
    <message>
        <source>it names no model</source>
        <translation>es nennt kein Modell</translation>
    </message>
    <message>
        <source>its model is outside the mod</source>
        <translation>sein Modell liegt außerhalb des Mods</translation>
    </message>
    <message>
        <source>its model is missing</source>
        <translation>sein Modell fehlt</translation>
    </message>
    <message>
        <source>its model is not a .glb</source>
        <translation>sein Modell ist keine .glb</translation>
    </message>
    <message>
        <source>its model is over 20 MB</source>
        <translation>sein Modell hat über 20 MB</translation>
    </message>
    <message>
        <source>its model is compressed</source>
        <translation>sein Modell ist komprimiert</translation>
    </message>
    <message>
        <source>its model cannot be read</source>
        <translation>sein Modell ist nicht lesbar</translation>
    </message>
    <message>
        <source>its node is missing</source>
        <translation>sein Knoten fehlt</translation>
    </message>
    <message>
        <source>its mesh is not all triangles</source>
        <translation>sein Mesh besteht nicht nur aus Dreiecken</translation>
    </message>
    <message>
        <source>its mesh has sparse accessors</source>
        <translation>sein Mesh hat Sparse-Accessoren</translation>
    </message>
    <message>
        <source>its mesh has no normals</source>
        <translation>sein Mesh hat keine Normalen</translation>
    </message>
    <message>
        <source>The model keeps its data in another file.</source>
        <translation>Das Modell hält seine Daten in einer anderen Datei.</translation>
    </message>
    <message>
        <source>The mesh is skinned, instanced or has shape keys.</source>
        <translation>Das Mesh ist geskinnt, instanziert oder hat Shape Keys.</translation>
    </message>
    <message>
        <source>The mesh has no triangles.</source>
        <translation>Das Mesh hat keine Dreiecke.</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Ansätze</translation>
    </message>
    <message>
        <source>Flight&apos;s outline</source>
        <translation>Flight-Umriss</translation>
    </message>
    <message>
        <source>Generated parts</source>
        <translation>Generierte Teile</translation>
    </message>
    <message>
        <source>generated %1</source>
        <translation>%1 (generiert)</translation>
    </message>
    <message>
        <source>Balance point</source>
        <translation>Schwerpunkt</translation>
    </message>
    <message>
        <source>balance</source>
        <translation>Schwerpunkt</translation>
    </message>
    <message>
        <source>from</source>
        <translation>von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>seat</source>
        <translation>Sitz</translation>
    </message>
    <message>
        <source>Six darts · %1 triangles</source>
        <translation>Sechs Darts · %1 Dreiecke</translation>
    </message>
    <message>
        <source>%1 × %2 × %3 mm · %4 triangles</source>
        <translation>%1 × %2 × %3 mm · %4 Dreiecke</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>The game does not offer it: %1.</source>
        <translation>Das Spiel bietet es nicht an: %1.</translation>
    </message>
    <message>
        <source>It has no match, so it is used only when it is named.</source>
        <translation>Es hat kein match und wird daher nur genutzt, wenn es genannt wird.</translation>
    </message>
    <message>
        <source>It wants %1 to be %2, and the look has no %1.</source>
        <translation>Es verlangt %2 für %1, dem Look fehlt aber %1.</translation>
    </message>
    <message>
        <source>It wants %1 to be %2, and the look has %3.</source>
        <translation>Es verlangt %2 für %1, der Look hat aber %3.</translation>
    </message>
    <message>
        <source>at least %1 and under %2</source>
        <translation>mindestens %1 und unter %2</translation>
    </message>
    <message>
        <source>All its keys hold (%1), and it is %2 mm from the length asked for.</source>
        <translation>Alle seine Schlüssel treffen zu (%1), und es weicht %2 mm von der verlangten Länge ab.</translation>
    </message>
    <message>
        <source>It suits the look, but on fewer keys: %1 against %2.</source>
        <translation>Es passt zum Look, aber mit weniger Schlüsseln: %1 gegen %2.</translation>
    </message>
    <message>
        <source>It has as many keys, but is %1 mm from the length, against %2 mm.</source>
        <translation>Es hat gleich viele Schlüssel, weicht aber %1 mm von der Länge ab, gegenüber %2 mm.</translation>
    </message>
    <message>
        <source>It ties on keys and length, and %1 was added later.</source>
        <translation>Schlüssel und Länge sind gleichauf, und %1 kam später hinzu.</translation>
    </message>
    <message>
        <source>the base&apos;s %1, line %2</source>
        <translation>%1 der Basis, Zeile %2</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>%1 comes from the base game, and a patch cannot take a field away.</source>
        <translation>%1 stammt aus dem Basisspiel, und ein Patch kann kein Feld entfernen.</translation>
    </message>
    <message>
        <source>With %1 the patch would replace the whole record, and lose its other fields. Write it out in the Source tab.</source>
        <translation>Mit %1 würde der Patch den ganzen Datensatz ersetzen und dessen andere Felder verlieren. Schreiben Sie ihn im Tab Quelle aus.</translation>
    </message>
    <message>
        <source>%1 belongs to the base game, so it keeps its id.</source>
        <translation>%1 gehört zum Basisspiel und behält daher seine ID.</translation>
    </message>
    <message>
        <source>%1 is no stand-in, or cannot be %2, so it is passed over.</source>
        <translation>%1 ist kein Ersatzwert oder darf nicht %2 sein und wird daher übergangen.</translation>
    </message>
    <message>
        <source>The manual&apos;s page on darts lists the stand-ins and their types.</source>
        <translation>Die Handbuchseite zu Darts listet die Ersatzwerte und ihre Typen auf.</translation>
    </message>
    <message>
        <source>%1 is already a %3, at %2, so the game skips this declaration.</source>
        <translation>%1 ist bereits als %3 deklariert, bei %2; das Spiel überspringt daher diese Deklaration.</translation>
    </message>
    <message>
        <source>Give it another name.</source>
        <translation>Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 is already declared at %2. This changes only the fields that it names; any parent and list of particles here are ignored.</source>
        <translation>%1 ist bereits bei %2 deklariert. Dies ändert nur die genannten Felder; Elternblock und Partikelliste werden hier ignoriert.</translation>
    </message>
    <message>
        <source>If it was meant to be a new datablock, give it another name.</source>
        <translation>Sollte es ein neuer Datablock sein, geben Sie ihm einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 is also declared at %2, which is the one shown. The two are not known to load together.</source>
        <translation>%1 ist auch bei %2 deklariert; diese Fassung wird gezeigt. Ob beide zusammen geladen werden, ist nicht bekannt.</translation>
    </message>
    <message>
        <source>Delete the copy that is not used.</source>
        <translation>Löschen Sie die ungenutzte Kopie.</translation>
    </message>
    <message>
        <source>This script does not compile, so the game runs the older %1 instead.</source>
        <translation>Dieses Skript kompiliert nicht; das Spiel führt stattdessen das ältere %1 aus.</translation>
    </message>
    <message>
        <source>The game runs %1, since this script is no newer, but it was compiled from another version: it lacks %2.</source>
        <translation>Das Spiel führt %1 aus, da dieses Skript nicht neuer ist, doch es wurde aus einer anderen Version kompiliert: %2 fehlt.</translation>
    </message>
    <message>
        <source>The game runs %1, since this script is no newer. They differ if the script was copied from elsewhere.</source>
        <translation>Das Spiel führt %1 aus, da dieses Skript nicht neuer ist. Beide weichen ab, falls das Skript von anderswo kopiert wurde.</translation>
    </message>
    <message>
        <source>Delete the .dso file; the game makes it again.</source>
        <translation>Löschen Sie die .dso-Datei; das Spiel erzeugt sie neu.</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>The mod has no source for this compiled script. The game can still run it, and what it declares is not checked.</source>
        <translation>Der Mod hat keinen Quelltext zu diesem kompilierten Skript. Das Spiel kann es dennoch ausführen; was es deklariert, wird nicht geprüft.</translation>
    </message>
    <message>
        <source>If its script was deleted on purpose, delete this too.</source>
        <translation>Wurde das Skript absichtlich gelöscht, löschen Sie auch dies.</translation>
    </message>
    <message>
        <source>A script does not compile</source>
        <translation>Ein Skript kompiliert nicht</translation>
    </message>
    <message>
        <source>One syntax error fails the whole file, and the game runs its old .dso if there is one. Tribes 2 also lacks some things that later Torque has: /* */ comments, (Name : Parent), and numbers such as .5 and 1.0f.</source>
        <translation>Ein Syntaxfehler lässt die ganze Datei scheitern, und das Spiel führt ihre alte .dso aus, falls vorhanden. Tribes 2 fehlt zudem manches aus späterem Torque: /* */-Kommentare, (Name : Parent) und Zahlen wie .5 und 1.0f.</translation>
    </message>
    <message>
        <source>A script starts with a byte order mark</source>
        <translation>Ein Skript beginnt mit einer Byte Order Mark</translation>
    </message>
    <message>
        <source>Some editors put one before the first line. The engine&apos;s scanner knows only plain bytes, and takes the mark for a syntax error.</source>
        <translation>Manche Editoren setzen sie vor die erste Zeile. Der Scanner der Engine kennt nur einfache Bytes und hält sie für einen Syntaxfehler.</translation>
    </message>
    <message>
        <source>A field is not one of its class&apos;s</source>
        <translation>Ein Feld gehört nicht zu seiner Klasse</translation>
    </message>
    <message>
        <source>The game stores it silently and does nothing with it. Misspellings that the stock scripts have by the dozen are notes. Respelling a field changes the effect, so that fix is never applied in bulk.</source>
        <translation>Das Spiel speichert es stillschweigend und nutzt es nicht. Schreibfehler, die in den Originalskripten dutzendfach vorkommen, sind Hinweise. Die richtige Schreibweise ändert den Effekt; diese Korrektur wird daher nie gesammelt angewendet.</translation>
    </message>
    <message>
        <source>A value is not read as it is written</source>
        <translation>Ein Wert wird anders gelesen als geschrieben</translation>
    </message>
    <message>
        <source>Every value becomes text, of which the game takes the leading number: 0.5 is 0 in a whole-number field, and a colour ends at its first comma.</source>
        <translation>Jeder Wert wird zu Text, von dem das Spiel die führende Zahl nimmt: 0.5 ist in einem Ganzzahlfeld 0, und eine Farbe endet am ersten Komma.</translation>
    </message>
    <message>
        <source>An index lies outside its array</source>
        <translation>Ein Index liegt außerhalb seines Arrays</translation>
    </message>
    <message>
        <source>The game drops the assignment silently.</source>
        <translation>Das Spiel verwirft die Zuweisung stillschweigend.</translation>
    </message>
    <message>
        <source>A block gives one field two values</source>
        <translation>Ein Block gibt einem Feld zwei Werte</translation>
    </message>
    <message>
        <source>The last one wins. It is often a copied line whose index was not changed.</source>
        <translation>Der letzte gewinnt. Oft ist es eine kopierte Zeile, deren Index nicht geändert wurde.</translation>
    </message>
    <message>
        <source>The game changes a value on loading</source>
        <translation>Das Spiel ändert einen Wert beim Laden</translation>
    </message>
    <message>
        <source>It logs a warning and uses the nearest value that it allows.</source>
        <translation>Es protokolliert eine Warnung und nimmt den nächsten erlaubten Wert.</translation>
    </message>
    <message>
        <source>A value does not survive the network</source>
        <translation>Ein Wert übersteht das Netzwerk nicht</translation>
    </message>
    <message>
        <source>Players, even the one who hosts, see only what fits into a few bits. A value outside that range wraps round without any warning: a period of 1500 ms arrives as 476.</source>
        <translation>Spieler, auch der Host, sehen nur, was in wenige Bits passt. Ein Wert außerhalb dieses Bereichs läuft ohne Warnung über: Eine Periode von 1500 ms kommt als 476 an.</translation>
    </message>
    <message>
        <source>The game refuses a datablock</source>
        <translation>Das Spiel lehnt einen Datablock ab</translation>
    </message>
    <message>
        <source>It is not created, and every field that names it stays empty.</source>
        <translation>Er wird nicht erzeugt, und jedes Feld, das ihn nennt, bleibt leer.</translation>
    </message>
    <message>
        <source>A name is used before it is declared</source>
        <translation>Ein Name wird vor seiner Deklaration verwendet</translation>
    </message>
    <message>
        <source>A name is looked up when its line runs, and the field then stays empty for good. It is reported only where the order is known, and as a warning without the base game, which may declare the name earlier.</source>
        <translation>Ein Name wird aufgelöst, wenn seine Zeile läuft, und das Feld bleibt dann für immer leer. Gemeldet wird nur bei bekannter Reihenfolge, und ohne Basisspiel als Warnung, da es den Namen früher deklarieren könnte.</translation>
    </message>
    <message>
        <source>A name is declared nowhere</source>
        <translation>Ein Name ist nirgends deklariert</translation>
    </message>
    <message>
        <source>The field stays empty. It is reported only with the base game, and as a warning for a sound, a decal or a parent, or where a script on the way cannot be read.</source>
        <translation>Das Feld bleibt leer. Gemeldet wird nur mit Basisspiel, und als Warnung bei Sound, Decal oder Elternblock oder wenn ein Skript auf dem Weg nicht lesbar ist.</translation>
    </message>
    <message>
        <source>A name is that of a datablock of another class</source>
        <translation>Ein Name gehört zu einem Datablock anderer Klasse</translation>
    </message>
    <message>
        <source>The field stays empty. A parent of another class passes on none of the engine&apos;s fields.</source>
        <translation>Das Feld bleibt leer. Ein Elternblock anderer Klasse vererbt kein Feld der Engine.</translation>
    </message>
    <message>
        <source>An explosion sets itself off</source>
        <translation>Eine Explosion löst sich selbst aus</translation>
    </message>
    <message>
        <source>Explosions, and debris that explodes, cannot lead back to where they started.</source>
        <translation>Explosionen und explodierende Trümmer dürfen nicht zu ihrem Ausgangspunkt zurückführen.</translation>
    </message>
    <message>
        <source>A name is declared more than once</source>
        <translation>Ein Name ist mehrfach deklariert</translation>
    </message>
    <message>
        <source>With the same class, the second declaration patches the first. With another, it is skipped. Where the two are not known to load together, it is a note.</source>
        <translation>Bei gleicher Klasse patcht die zweite Deklaration die erste. Bei anderer wird sie übersprungen. Ist unbekannt, ob beide zusammen geladen werden, ist es ein Hinweis.</translation>
    </message>
    <message>
        <source>Key times are out of order</source>
        <translation>Key-Zeiten sind nicht aufsteigend</translation>
    </message>
    <message>
        <source>A particle&apos;s time is raised to the one before it. In other classes the key is passed over.</source>
        <translation>Die Zeit eines Partikels wird auf die vorige angehoben. In anderen Klassen wird der Key übergangen.</translation>
    </message>
    <message>
        <source>The last key time is below 1</source>
        <translation>Die letzte Key-Zeit liegt unter 1</translation>
    </message>
    <message>
        <source>The effect goes on to the next key, which is opaque white and of size 1 unless it is set.</source>
        <translation>Der Effekt geht zum nächsten Key über, der ohne Angabe deckend weiß ist und Größe 1 hat.</translation>
    </message>
    <message>
        <source>A texture does not exist</source>
        <translation>Eine Textur existiert nicht</translation>
    </message>
    <message>
        <source>The block loads, but is drawn without it. It is reported only where the base game has textures.</source>
        <translation>Der Block lädt, wird aber ohne sie gezeichnet. Gemeldet wird nur, wenn das Basisspiel Texturen hat.</translation>
    </message>
    <message>
        <source>A shape does not exist</source>
        <translation>Ein Shape existiert nicht</translation>
    </message>
    <message>
        <source>The game refuses the block, or for debris fails on the players&apos; side. It is reported only where the base game has shapes.</source>
        <translation>Das Spiel lehnt den Block ab oder scheitert bei Trümmern aufseiten der Spieler. Gemeldet wird nur, wenn das Basisspiel Shapes hat.</translation>
    </message>
    <message>
        <source>An exec line names no script</source>
        <translation>Eine exec-Zeile nennt kein vorhandenes Skript</translation>
    </message>
    <message>
        <source>Nothing that it was to declare exists. It is reported only with the base game.</source>
        <translation>Nichts, was es deklarieren sollte, existiert. Gemeldet wird nur mit Basisspiel.</translation>
    </message>
    <message>
        <source>No exec line runs a script that has effects</source>
        <translation>Keine exec-Zeile startet ein Skript mit Effekten</translation>
    </message>
    <message>
        <source>The game runs a script only when another names it. It is reported only with the base game, and where every exec on the game&apos;s way can be followed.</source>
        <translation>Das Spiel führt ein Skript nur aus, wenn ein anderes es nennt. Gemeldet wird nur mit Basisspiel und wenn sich jedes exec auf dem Weg des Spiels verfolgen lässt.</translation>
    </message>
    <message>
        <source>A compiled script is run instead of its source</source>
        <translation>Ein kompiliertes Skript läuft statt seines Quelltexts</translation>
    </message>
    <message>
        <source>The game runs a .cs.dso when its .cs is absent, is no newer, or has a syntax error. It is a warning where the two are known to differ.</source>
        <translation>Das Spiel führt eine .cs.dso aus, wenn ihre .cs fehlt, nicht neuer ist oder einen Syntaxfehler hat. Weichen beide nachweislich ab, ist es eine Warnung.</translation>
    </message>
    <message>
        <source>There are more datablocks than the game can send</source>
        <translation>Es gibt mehr Datablocks, als das Spiel senden kann</translation>
    </message>
    <message>
        <source>The limit is 2048 for all classes together. Without the base game the count is a lower bound.</source>
        <translation>Das Limit ist 2048 für alle Klassen zusammen. Ohne Basisspiel ist die Anzahl eine Untergrenze.</translation>
    </message>
    <message>
        <source>An effect can never be seen</source>
        <translation>Ein Effekt ist nie zu sehen</translation>
    </message>
    <message>
        <source>For example, all its keys are transparent, or its life ends before its delay does.</source>
        <translation>Zum Beispiel sind alle Keys transparent, oder seine Lebensdauer endet vor seiner Verzögerung.</translation>
    </message>
    <message>
        <source>An effect keeps very many particles alive</source>
        <translation>Ein Effekt hält sehr viele Partikel am Leben</translation>
    </message>
    <message>
        <source>The game moves and draws each one on the processor, for every copy of the effect. Modwright warns above 4000 for an emitter and 10000 for an explosion.</source>
        <translation>Das Spiel bewegt und zeichnet jedes auf dem Prozessor, für jede Kopie des Effekts. Modwright warnt über 4000 bei einem Emitter und 10000 bei einer Explosion.</translation>
    </message>
    <message>
        <source>The number of debris pieces can fall below 0</source>
        <translation>Die Trümmerzahl kann unter 0 fallen</translation>
    </message>
    <message>
        <source>The engine takes a negative count for about four billion. The preview uses 0.</source>
        <translation>Die Engine liest eine negative Anzahl als etwa vier Milliarden. Die Vorschau nimmt 0.</translation>
    </message>
    <message>
        <source>Some names and files could not be checked</source>
        <translation>Einige Namen und Dateien ließen sich nicht prüfen</translation>
    </message>
    <message>
        <source>A mod lies over the base game, so what it lacks may well be there. Give the game&apos;s base folder with --base.</source>
        <translation>Ein Mod liegt über dem Basisspiel; was ihm fehlt, kann also dort sein. Geben Sie den Ordner base des Spiels mit --base an.</translation>
    </message>
    <message>
        <source>%1 is no field of %2, so it does nothing.</source>
        <translation>%1 ist kein Feld von %2 und bewirkt daher nichts.</translation>
    </message>
    <message>
        <source>Only later Torque engines give explosions a light.</source>
        <translation>Erst spätere Torque-Engines geben Explosionen ein Licht.</translation>
    </message>
    <message>
        <source>Remove it, unless a script reads it.</source>
        <translation>Entfernen Sie es, sofern kein Skript es liest.</translation>
    </message>
    <message>
        <source>%1 is no field of %2, so it does nothing. Did you mean %3?</source>
        <translation>%1 ist kein Feld von %2 und bewirkt daher nichts. Meinten Sie %3?</translation>
    </message>
    <message>
        <source>Respelling it changes the effect, so look at the result.</source>
        <translation>Die richtige Schreibweise ändert den Effekt; sehen Sie sich das Ergebnis an.</translation>
    </message>
    <message>
        <source>Respell it as %1</source>
        <translation>In %1 ändern</translation>
    </message>
    <message>
        <source>The block sets %1 too, so this line can go.</source>
        <translation>Der Block setzt auch %1; diese Zeile kann also weg.</translation>
    </message>
    <message>
        <source>%1 is no array, so the game drops %1[%2].</source>
        <translation>%1 ist kein Array; das Spiel verwirft daher %1[%2].</translation>
    </message>
    <message>
        <source>%1 has the elements 0 to %3, so the game drops %1[%2].</source>
        <translation>%1 hat die Elemente 0 bis %3; das Spiel verwirft daher %1[%2].</translation>
    </message>
    <message>
        <source>Remove it, or give it an element that is free.</source>
        <translation>Entfernen Sie es oder geben Sie ihm ein freies Element.</translation>
    </message>
    <message>
        <source>%1 is %2, which the game reads as %3.</source>
        <translation>%1 ist %2, was das Spiel als %3 liest.</translation>
    </message>
    <message>
        <source>Write true or false.</source>
        <translation>Schreiben Sie true oder false.</translation>
    </message>
    <message>
        <source>Write a whole number.</source>
        <translation>Schreiben Sie eine ganze Zahl.</translation>
    </message>
    <message>
        <source>Write one number, with a point for decimals.</source>
        <translation>Schreiben Sie eine einzelne Zahl, mit Dezimalpunkt.</translation>
    </message>
    <message>
        <source>Write its numbers with only spaces between them.</source>
        <translation>Trennen Sie die Zahlen nur durch Leerzeichen.</translation>
    </message>
    <message>
        <source>Write red, green, blue and alpha, in quotes.</source>
        <translation>Schreiben Sie Rot, Grün, Blau und Alpha in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Write three numbers, in quotes.</source>
        <translation>Schreiben Sie drei Zahlen in Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1 is %2, which the game reads as %3 and then changes to %4.</source>
        <translation>%1 ist %2, was das Spiel als %3 liest und dann in %4 ändert.</translation>
    </message>
    <message>
        <source>%1 has a backslash, which starts an escape, so the game looks for %2.</source>
        <translation>%1 enthält einen Backslash, der eine Escape-Sequenz beginnt; das Spiel sucht daher %2.</translation>
    </message>
    <message>
        <source>Paths take forward slashes.</source>
        <translation>Pfade verwenden normale Schrägstriche.</translation>
    </message>
    <message>
        <source>%1 is set again on line %2, so this value is never used.</source>
        <translation>%1 wird in Zeile %2 erneut gesetzt; dieser Wert wird daher nie genutzt.</translation>
    </message>
    <message>
        <source>Give one of them another index, or remove it.</source>
        <translation>Geben Sie einem davon einen anderen Index oder entfernen Sie es.</translation>
    </message>
    <message>
        <source>Remove one of them.</source>
        <translation>Entfernen Sie eines davon.</translation>
    </message>
    <message>
        <source>%1, so %2.</source>
        <translation>%1, daher %2.</translation>
    </message>
    <message>
        <source>%1 inherits nothing</source>
        <translation>erbt %1 nichts</translation>
    </message>
    <message>
        <source>%1 stays empty</source>
        <translation>bleibt %1 leer</translation>
    </message>
    <message>
        <source>it is never emitted</source>
        <translation>wird es nie ausgestoßen</translation>
    </message>
    <message>
        <source>%1 has no particles and the game refuses it</source>
        <translation>hat %1 keine Partikel und wird vom Spiel abgelehnt</translation>
    </message>
    <message>
        <source>%1 is declared only in the base game&apos;s %2, which the mod never runs</source>
        <translation>%1 ist nur in %2 des Basisspiels deklariert, was der Mod nie ausführt</translation>
    </message>
    <message>
        <source>Add an exec line for that script, or copy the datablock into the mod.</source>
        <translation>Ergänzen Sie eine exec-Zeile für dieses Skript oder kopieren Sie den Datablock in den Mod.</translation>
    </message>
    <message>
        <source>No script that the game runs declares %1</source>
        <translation>Kein vom Spiel ausgeführtes Skript deklariert %1</translation>
    </message>
    <message>
        <source>Declare it before this line. A mod&apos;s script replaces all of the base game&apos;s script of the same name.</source>
        <translation>Deklarieren Sie ihn vor dieser Zeile. Das Skript eines Mods ersetzt das gleichnamige des Basisspiels vollständig.</translation>
    </message>
    <message>
        <source>%1 sets itself off: %1 → %2. The game either leaves one of these fields empty or never stops exploding.</source>
        <translation>%1 löst sich selbst aus: %1 → %2. Das Spiel lässt entweder eines dieser Felder leer oder explodiert endlos.</translation>
    </message>
    <message>
        <source>Use a copy that does not lead back.</source>
        <translation>Nutzen Sie eine Kopie, die nicht zurückführt.</translation>
    </message>
    <message>
        <source>%1 is a %2 and not a %3</source>
        <translation>%1 ist vom Typ %2 statt %3</translation>
    </message>
    <message>
        <source>Name a %1 here.</source>
        <translation>Nennen Sie hier einen Datablock vom Typ %1.</translation>
    </message>
    <message>
        <source>%1 is declared only later, at %2</source>
        <translation>%1 wird erst später deklariert, bei %2</translation>
    </message>
    <message>
        <source>Scripts in autoexec run before the server&apos;s. Run this one from scripts/server.cs instead.</source>
        <translation>Skripte in autoexec laufen vor denen des Servers. Starten Sie dieses stattdessen aus scripts/server.cs.</translation>
    </message>
    <message>
        <source>Declare it before the datablocks that use it.</source>
        <translation>Deklarieren Sie ihn vor den Datablocks, die ihn nutzen.</translation>
    </message>
    <message>
        <source>%1 is a path on its author&apos;s disk, where the game does not look.</source>
        <translation>%1 ist ein Pfad auf der Festplatte des Autors, wo das Spiel nicht sucht.</translation>
    </message>
    <message>
        <source>Give it from the mod&apos;s %1 folder.</source>
        <translation>Geben Sie ihn ab dem Ordner %1 des Mods an.</translation>
    </message>
    <message>
        <source>There is no %1, so players cannot load %2.</source>
        <translation>%1 fehlt; Spieler können %2 daher nicht laden.</translation>
    </message>
    <message>
        <source>There is no %1, so the game refuses %2.</source>
        <translation>%1 fehlt; das Spiel lehnt %2 daher ab.</translation>
    </message>
    <message>
        <source>Name the file with its suffix, from the shapes folder.</source>
        <translation>Nennen Sie die Datei mit Endung, ab dem Ordner shapes.</translation>
    </message>
    <message>
        <source>There is no image %1, so players see %2 without it.</source>
        <translation>Das Bild %1 fehlt; Spieler sehen %2 daher ohne es.</translation>
    </message>
    <message>
        <source>Put a PNG of that name into the textures folder.</source>
        <translation>Legen Sie ein PNG dieses Namens in den Ordner textures.</translation>
    </message>
    <message>
        <source>The script starts with a byte order mark, which the engine takes for a syntax error.</source>
        <translation>Das Skript beginnt mit einer Byte Order Mark, die die Engine für einen Syntaxfehler hält.</translation>
    </message>
    <message>
        <source>Save it as ANSI, or as UTF-8 without a mark.</source>
        <translation>Speichern Sie es als ANSI oder als UTF-8 ohne BOM.</translation>
    </message>
    <message>
        <source>Remove the mark</source>
        <translation>BOM entfernen</translation>
    </message>
    <message>
        <source>The scripts declare %1 datablocks, but the game can send only %2.</source>
        <translation>Die Skripte deklarieren %1 Datablocks, das Spiel kann aber nur %2 senden.</translation>
    </message>
    <message>
        <source>Share particles and sounds between effects, and remove those that nothing uses.</source>
        <translation>Teilen Sie Partikel und Sounds zwischen Effekten und entfernen Sie ungenutzte.</translation>
    </message>
    <message>
        <source>No exec line names this script, so the game may never load its effects.</source>
        <translation>Keine exec-Zeile nennt dieses Skript; das Spiel lädt seine Effekte womöglich nie.</translation>
    </message>
    <message>
        <source>Use one on a projectile, or put exec(%1); above what needs them.</source>
        <translation>Nutzen Sie einen an einem Projektil oder setzen Sie exec(%1); über das, was sie braucht.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Not checked, since the base game has no textures or no shapes that can be read: %1.</source>
        <translation>Nicht geprüft, da das Basisspiel keine lesbaren Texturen oder Shapes hat: %1.</translation>
    </message>
    <message>
        <source>Not checked, since they are not in the mod and may be in the base game: %1.</source>
        <translation>Nicht geprüft, da nicht im Mod und vielleicht im Basisspiel: %1.</translation>
    </message>
    <message>
        <source>Give the game&apos;s whole base folder, with its .vl2 archives, as the base.</source>
        <translation>Geben Sie den ganzen Ordner base des Spiels samt .vl2-Archiven als Basis an.</translation>
    </message>
    <message>
        <source>Neither the mod nor the base game has %1, so nothing is run here.</source>
        <translation>Weder der Mod noch das Basisspiel hat %1; hier wird daher nichts ausgeführt.</translation>
    </message>
    <message>
        <source>Give the path from the mod&apos;s folder.</source>
        <translation>Geben Sie den Pfad ab dem Ordner des Mods an.</translation>
    </message>
    <message>
        <source>The game runs nothing in this file until that is mended.</source>
        <translation>Bis das behoben ist, führt das Spiel nichts in dieser Datei aus.</translation>
    </message>
    <message>
        <source>Correct it</source>
        <translation>Korrigieren</translation>
    </message>
    <message>
        <source>every key&apos;s alpha is 0</source>
        <translation>das Alpha jedes Keys ist 0</translation>
    </message>
    <message>
        <source>it is black, and adds light instead of covering what is behind</source>
        <translation>es ist schwarz und addiert Licht, statt den Hintergrund zu verdecken</translation>
    </message>
    <message>
        <source>every key&apos;s size is 0</source>
        <translation>die Größe jedes Keys ist 0</translation>
    </message>
    <message>
        <source>it has no life</source>
        <translation>es hat keine Lebensdauer</translation>
    </message>
    <message>
        <source>its life of %1 ms ends before its delay of %2 ms does</source>
        <translation>die Lebensdauer von %1 ms endet vor der Verzögerung von %2 ms</translation>
    </message>
    <message>
        <source>it makes only one ring, it takes two to draw a strip, and it has no other parts</source>
        <translation>es erzeugt nur einen Ring, ein Streifen braucht aber zwei, und andere Teile hat es nicht</translation>
    </message>
    <message>
        <source>%1 can keep about %2 particles alive at once. More than %3 slow the game for everyone near it.</source>
        <translation>%1 kann etwa %2 Partikel zugleich am Leben halten. Mehr als %3 bremsen das Spiel für alle in der Nähe.</translation>
    </message>
    <message>
        <source>Emit fewer and larger particles, or shorten their lives.</source>
        <translation>Stoßen Sie weniger und größere Partikel aus oder verkürzen Sie ihre Lebensdauer.</translation>
    </message>
    <message>
        <source>Players never see %1: %2.</source>
        <translation>Spieler sehen %1 nie: %2.</translation>
    </message>
    <message>
        <source>Change that, or remove the datablock.</source>
        <translation>Ändern Sie das oder entfernen Sie den Datablock.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 is %2, which is below %3</source>
        <translation>%1 ist %2 und liegt unter %3</translation>
    </message>
    <message>
        <source>%1 is %2, which is above %3</source>
        <translation>%1 ist %2 und liegt über %3</translation>
    </message>
    <message>
        <source>%1 is %2, which is not below %3</source>
        <translation>%1 ist %2 und liegt nicht unter %3</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>%1, so the game refuses %2.</source>
        <translation>%1; das Spiel lehnt %2 daher ab.</translation>
    </message>
    <message>
        <source>Bring it within that limit.</source>
        <translation>Bringen Sie den Wert in diese Grenze.</translation>
    </message>
    <message>
        <source>%1, so the game uses %2.</source>
        <translation>%1; das Spiel nimmt daher %2.</translation>
    </message>
    <message>
        <source>Write the value that is used, or one within the limit.</source>
        <translation>Schreiben Sie den verwendeten Wert oder einen innerhalb der Grenze.</translation>
    </message>
    <message>
        <source>times[0] is %1, but the game always uses 0.</source>
        <translation>times[0] ist %1, das Spiel nimmt aber immer 0.</translation>
    </message>
    <message>
        <source>To hold a look at first, repeat it in the next key.</source>
        <translation>Um ein Aussehen anfangs zu halten, wiederholen Sie es im nächsten Key.</translation>
    </message>
    <message>
        <source>times[%1] is %2, which is before times[%3] at %4, so players never see the effect blend to this key.</source>
        <translation>times[%1] ist %2 und liegt vor times[%3] bei %4; Spieler sehen den Übergang zu diesem Key daher nie.</translation>
    </message>
    <message>
        <source>Make each time later than the one before it.</source>
        <translation>Legen Sie jede Zeit hinter die vorige.</translation>
    </message>
    <message>
        <source>The times end at %1, so players see key %2 at 0.996, which no line says.</source>
        <translation>Die Zeiten enden bei %1; Spieler sehen daher Key %2 bei 0.996, was keine Zeile vorgibt.</translation>
    </message>
    <message>
        <source>The times end at %1, so the shape goes on to the default key %2, of scale 1.</source>
        <translation>Die Zeiten enden bei %1; das Shape geht daher zum Standard-Key %2 mit Skalierung 1 über.</translation>
    </message>
    <message>
        <source>The times end at %1, so it goes on to the default key %2 and ends opaque white.</source>
        <translation>Die Zeiten enden bei %1; es geht daher zum Standard-Key %2 über und endet deckend weiß.</translation>
    </message>
    <message>
        <source>End the times at 1.</source>
        <translation>Lassen Sie die Zeiten bei 1 enden.</translation>
    </message>
    <message>
        <source>%1 is %2, but players get %3, which means that it never stops.</source>
        <translation>%1 ist %2, Spieler erhalten aber %3, sodass es nie aufhört.</translation>
    </message>
    <message>
        <source>%1 is %2, but players get %3.</source>
        <translation>%1 ist %2, Spieler erhalten aber %3.</translation>
    </message>
    <message>
        <source>Colours run from 0 to 1, not to 255.</source>
        <translation>Farben reichen von 0 bis 1, nicht bis 255.</translation>
    </message>
    <message>
        <source>Only values from %1 to %2 survive the network.</source>
        <translation>Nur Werte von %1 bis %2 überstehen das Netzwerk.</translation>
    </message>
    <message>
        <source>animateTexture is not sent, so only the host sees the frames change.</source>
        <translation>animateTexture wird nicht gesendet; nur der Host sieht die Frames wechseln.</translation>
    </message>
    <message>
        <source>Make the first frame one that works alone.</source>
        <translation>Wählen Sie einen ersten Frame, der auch allein funktioniert.</translation>
    </message>
    <message>
        <source>The game has no class %1, so it does not create %2.</source>
        <translation>Das Spiel hat keine Klasse %1 und erzeugt %2 daher nicht.</translation>
    </message>
    <message>
        <source>%1 is longer than 255 characters, so the game refuses %2.</source>
        <translation>%1 ist länger als 255 Zeichen; das Spiel lehnt %2 daher ab.</translation>
    </message>
    <message>
        <source>%1 is not set, so the game refuses %2.</source>
        <translation>%1 ist nicht gesetzt; das Spiel lehnt %2 daher ab.</translation>
    </message>
    <message>
        <source>Use fewer or shorter names.</source>
        <translation>Nutzen Sie weniger oder kürzere Namen.</translation>
    </message>
    <message>
        <source>Set it.</source>
        <translation>Setzen Sie es.</translation>
    </message>
    <message>
        <source>debrisNumVariance (%1) is above debrisNum (%2), so the count can fall below 0, which the engine takes for about four billion pieces.</source>
        <translation>debrisNumVariance (%1) liegt über debrisNum (%2); die Anzahl kann daher unter 0 fallen, was die Engine als etwa vier Milliarden Stücke liest.</translation>
    </message>
    <message>
        <source>Keep the variance at or below the count.</source>
        <translation>Halten Sie die Varianz höchstens so groß wie die Anzahl.</translation>
    </message>
    <message>
        <source>An image under textures/, without its suffix. Later ones are frames.</source>
        <translation>Ein Bild unter textures/, ohne Endung. Weitere sind Frames.</translation>
    </message>
    <message>
        <source>Covers what is behind, as smoke does. Off, it adds light, as fire does.</source>
        <translation>Verdeckt den Hintergrund, wie Rauch. Ausgeschaltet addiert es Licht, wie Feuer.</translation>
    </message>
    <message>
        <source>Cycles through the frames. It is not sent, so other players see the first.</source>
        <translation>Durchläuft die Frames. Wird nicht gesendet; andere Spieler sehen den ersten.</translation>
    </message>
    <message>
        <source>How fast the frames change.</source>
        <translation>Wie schnell die Frames wechseln.</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Lebensdauer</translation>
    </message>
    <message>
        <source>How long a particle lives.</source>
        <translation>Wie lange ein Partikel lebt.</translation>
    </message>
    <message>
        <source>Added to or taken from each life at random.</source>
        <translation>Zufällige Abweichung jeder Lebensdauer nach oben oder unten.</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>The share of its velocity that it loses each second.</source>
        <translation>Der Anteil der Geschwindigkeit, den es je Sekunde verliert.</translation>
    </message>
    <message>
        <source>Multiplies gravity. Below 0 it rises.</source>
        <translation>Multipliziert die Schwerkraft. Unter 0 steigt es.</translation>
    </message>
    <message>
        <source>Multiplies the mission&apos;s wind, which pushes against its own direction.</source>
        <translation>Multipliziert den Wind der Mission, der entgegen seiner Richtung schiebt.</translation>
    </message>
    <message>
        <source>The share of its owner&apos;s velocity that it starts with.</source>
        <translation>Der Anteil der Geschwindigkeit des Besitzers, mit dem es startet.</translation>
    </message>
    <message>
        <source>Its first velocity times this is added each second.</source>
        <translation>Je Sekunde wird die Startgeschwindigkeit mal diesen Wert addiert.</translation>
    </message>
    <message>
        <source>How fast it turns.</source>
        <translation>Wie schnell es sich dreht.</translation>
    </message>
    <message>
        <source>The least spin that is added at random.</source>
        <translation>Die kleinste zufällig addierte Drehung.</translation>
    </message>
    <message>
        <source>The most spin that is added at random.</source>
        <translation>Die größte zufällig addierte Drehung.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Keys</translation>
    </message>
    <message>
        <source>When each key is reached, as a share of the life. The first is always 0.</source>
        <translation>Wann jeder Key erreicht wird, als Anteil der Lebensdauer. Der erste ist immer 0.</translation>
    </message>
    <message>
        <source>Red, green, blue and alpha at each key.</source>
        <translation>Rot, Grün, Blau und Alpha je Key.</translation>
    </message>
    <message>
        <source>The side of the square at each key.</source>
        <translation>Die Seitenlänge des Quadrats je Key.</translation>
    </message>
    <message>
        <source>Emission</source>
        <translation>Emission</translation>
    </message>
    <message>
        <source>The particles to choose from, with spaces between them.</source>
        <translation>Die Partikel zur Auswahl, durch Leerzeichen getrennt.</translation>
    </message>
    <message>
        <source>The time between two particles.</source>
        <translation>Die Zeit zwischen zwei Partikeln.</translation>
    </message>
    <message>
        <source>Added to or taken from each gap at random.</source>
        <translation>Zufällige Abweichung jeder Pause nach oben oder unten.</translation>
    </message>
    <message>
        <source>How long it emits. With 0 it lasts as long as its owner.</source>
        <translation>Wie lange er ausstößt. Bei 0 so lange, wie sein Besitzer besteht.</translation>
    </message>
    <message>
        <source>Added to or taken from that time at random.</source>
        <translation>Zufällige Abweichung dieser Zeit nach oben oder unten.</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Kegel</translation>
    </message>
    <message>
        <source>How fast particles leave.</source>
        <translation>Wie schnell Partikel austreten.</translation>
    </message>
    <message>
        <source>Added to or taken from that speed at random.</source>
        <translation>Zufällige Abweichung dieses Tempos nach oben oder unten.</translation>
    </message>
    <message>
        <source>How far out they start.</source>
        <translation>Wie weit außen sie starten.</translation>
    </message>
    <message>
        <source>The least angle from the axis.</source>
        <translation>Der kleinste Winkel zur Achse.</translation>
    </message>
    <message>
        <source>The greatest angle from the axis.</source>
        <translation>Der größte Winkel zur Achse.</translation>
    </message>
    <message>
        <source>How fast the direction turns about the axis.</source>
        <translation>Wie schnell sich die Richtung um die Achse dreht.</translation>
    </message>
    <message>
        <source>How much further round the axis a particle may go.</source>
        <translation>Wie viel weiter um die Achse ein Partikel geraten darf.</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Partikel</translation>
    </message>
    <message>
        <source>Lays each square along its direction, as sparks need.</source>
        <translation>Richtet jedes Quadrat an seiner Richtung aus, wie für Funken nötig.</translation>
    </message>
    <message>
        <source>That direction is its velocity. Off, it is the one that it was born with.</source>
        <translation>Diese Richtung ist die aktuelle Flugrichtung. Ausgeschaltet ist es die Startrichtung.</translation>
    </message>
    <message>
        <source>New particles are not moved on to the end of their frame.</source>
        <translation>Neue Partikel werden nicht bis zum Ende ihres Frames weiterbewegt.</translation>
    </message>
    <message>
        <source>Takes sizes from the owner. Only debris has any.</source>
        <translation>Übernimmt Größen vom Besitzer. Nur Trümmer haben welche.</translation>
    </message>
    <message>
        <source>Takes colours from the owner. No effect has any.</source>
        <translation>Übernimmt Farben vom Besitzer. Kein Effekt hat welche.</translation>
    </message>
    <message>
        <source>Speeds up a placed emitter&apos;s emission, but not its particles.</source>
        <translation>Beschleunigt den Ausstoß eines platzierten Emitters, nicht aber seine Partikel.</translation>
    </message>
    <message>
        <source>A .dts file under shapes/.</source>
        <translation>Eine .dts-Datei unter shapes/.</translation>
    </message>
    <message>
        <source>The image for render2D.</source>
        <translation>Das Bild für render2D.</translation>
    </message>
    <message>
        <source>Draws the texture as a square.</source>
        <translation>Zeichnet die Textur als Quadrat.</translation>
    </message>
    <message>
        <source>Fades out in its last second.</source>
        <translation>Blendet in der letzten Sekunde aus.</translation>
    </message>
    <message>
        <source>A trail behind each piece.</source>
        <translation>Eine Spur hinter jedem Stück.</translation>
    </message>
    <message>
        <source>How long a piece lasts.</source>
        <translation>Wie lange ein Stück besteht.</translation>
    </message>
    <message>
        <source>From -3 to 1 times this is added at random.</source>
        <translation>Das -3- bis 1-Fache davon wird zufällig addiert.</translation>
    </message>
    <message>
        <source>Unless it is 0, this replaces the explosion&apos;s launch speed.</source>
        <translation>Ersetzt, wenn nicht 0, das Starttempo der Explosion.</translation>
    </message>
    <message>
        <source>Multiplies gravity.</source>
        <translation>Multipliziert die Schwerkraft.</translation>
    </message>
    <message>
        <source>Unless it is 0, the greatest speed.</source>
        <translation>Wenn nicht 0, das Höchsttempo.</translation>
    </message>
    <message>
        <source>The least spin.</source>
        <translation>Die kleinste Drehung.</translation>
    </message>
    <message>
        <source>The greatest spin.</source>
        <translation>Die größte Drehung.</translation>
    </message>
    <message>
        <source>Pieces larger than baseRadius bounce, slide and spin less.</source>
        <translation>Stücke über baseRadius springen, rutschen und drehen sich weniger.</translation>
    </message>
    <message>
        <source>The size up to which a piece counts as light.</source>
        <translation>Die Größe, bis zu der ein Stück als leicht gilt.</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Abpraller</translation>
    </message>
    <message>
        <source>The share of its speed that a bounce leaves.</source>
        <translation>Der Anteil des Tempos, der nach einem Aufprall bleibt.</translation>
    </message>
    <message>
        <source>The share of its speed along the ground that a bounce takes.</source>
        <translation>Der Anteil des Tempos entlang des Bodens, den ein Aufprall kostet.</translation>
    </message>
    <message>
        <source>Which bounce is the last. 0 and 1 both mean the first.</source>
        <translation>Welcher Aufprall der letzte ist. 0 und 1 meinen beide den ersten.</translation>
    </message>
    <message>
        <source>Added to or taken from that count at random.</source>
        <translation>Zufällige Abweichung dieser Anzahl nach oben oder unten.</translation>
    </message>
    <message>
        <source>Explodes on the last bounce.</source>
        <translation>Explodiert beim letzten Aufprall.</translation>
    </message>
    <message>
        <source>What it explodes with.</source>
        <translation>Womit es explodiert.</translation>
    </message>
    <message>
        <source>Stops on the last bounce.</source>
        <translation>Stoppt beim letzten Aufprall.</translation>
    </message>
    <message>
        <source>Lies flat on the last bounce.</source>
        <translation>Legt sich beim letzten Aufprall flach.</translation>
    </message>
    <message>
        <source>Falls through water. Off, it bounces on it.</source>
        <translation>Fällt durch Wasser. Ausgeschaltet prallt es daran ab.</translation>
    </message>
    <message>
        <source>Images under textures/: the ring&apos;s, and then a shockwave&apos;s outer wall&apos;s.</source>
        <translation>Bilder unter textures/: das des Rings, dann das der Außenwand einer Schockwelle.</translation>
    </message>
    <message>
        <source>How often the image repeats round the ring.</source>
        <translation>Wie oft sich das Bild um den Ring wiederholt.</translation>
    </message>
    <message>
        <source>How many sides the ring has.</source>
        <translation>Wie viele Seiten der Ring hat.</translation>
    </message>
    <message>
        <source>How long it goes on.</source>
        <translation>Wie lange es andauert.</translation>
    </message>
    <message>
        <source>When each key is reached, as a share of a ring&apos;s life.</source>
        <translation>Wann jeder Key erreicht wird, als Anteil der Lebensdauer eines Rings.</translation>
    </message>
    <message>
        <source>Red, green, blue and alpha at each key. A splash ignores alpha.</source>
        <translation>Rot, Grün, Blau und Alpha je Key. Ein Spritzer ignoriert Alpha.</translation>
    </message>
    <message>
        <source>Without effect</source>
        <translation>Wirkungslos</translation>
    </message>
    <message>
        <source>Not used.</source>
        <translation>Wird nicht genutzt.</translation>
    </message>
    <message>
        <source>Never played.</source>
        <translation>Wird nie abgespielt.</translation>
    </message>
    <message>
        <source>How fast the radius grows at first.</source>
        <translation>Wie schnell der Radius anfangs wächst.</translation>
    </message>
    <message>
        <source>How that speed changes.</source>
        <translation>Wie sich dieses Tempo ändert.</translation>
    </message>
    <message>
        <source>From the inner edge to the outer one.</source>
        <translation>Vom inneren zum äußeren Rand.</translation>
    </message>
    <message>
        <source>Of the outer edge.</source>
        <translation>Des äußeren Rands.</translation>
    </message>
    <message>
        <source>How far the outer wall bulges.</source>
        <translation>Wie weit sich die Außenwand wölbt.</translation>
    </message>
    <message>
        <source>How many bands the outer wall has.</source>
        <translation>Wie viele Bänder die Außenwand hat.</translation>
    </message>
    <message>
        <source>Follows the ground. Off, it stays at the explosion&apos;s height.</source>
        <translation>Folgt dem Boden. Ausgeschaltet bleibt sie auf Höhe der Explosion.</translation>
    </message>
    <message>
        <source>Tilts onto the surface that was hit.</source>
        <translation>Neigt sich zur getroffenen Fläche.</translation>
    </message>
    <message>
        <source>Adds a flat underside.</source>
        <translation>Fügt eine flache Unterseite hinzu.</translation>
    </message>
    <message>
        <source>Draws one flat square instead of a ring.</source>
        <translation>Zeichnet ein flaches Quadrat statt eines Rings.</translation>
    </message>
    <message>
        <source>Draws a flat ring that faces the camera.</source>
        <translation>Zeichnet einen flachen, zur Kamera gewandten Ring.</translation>
    </message>
    <message>
        <source>Never started.</source>
        <translation>Wird nie gestartet.</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Runs from the moment of firing until the explosion ends.</source>
        <translation>Läuft von der Zündung bis zum Ende der Explosion.</translation>
    </message>
    <message>
        <source>Is created on firing, with its own delay and offset.</source>
        <translation>Entsteht bei der Zündung, mit eigener Verzögerung und eigenem Versatz.</translation>
    </message>
    <message>
        <source>Starts at once, whatever the delay.</source>
        <translation>Startet sofort, unabhängig von der Verzögerung.</translation>
    </message>
    <message>
        <source>Shows the shockwave only where a grenade hits terrain.</source>
        <translation>Zeigt die Schockwelle nur, wo eine Granate Gelände trifft.</translation>
    </message>
    <message>
        <source>Is played on firing.</source>
        <translation>Wird bei der Zündung abgespielt.</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>Ausstoß</translation>
    </message>
    <message>
        <source>Gives one burst of particles on firing.</source>
        <translation>Stößt bei der Zündung einmalig Partikel aus.</translation>
    </message>
    <message>
        <source>How many particles the burst has.</source>
        <translation>Wie viele Partikel der Ausstoß hat.</translation>
    </message>
    <message>
        <source>How far from the centre they start.</source>
        <translation>Wie weit von der Mitte sie starten.</translation>
    </message>
    <message>
        <source>Debris</source>
        <translation>Trümmer</translation>
    </message>
    <message>
        <source>The pieces that it throws.</source>
        <translation>Die Stücke, die sie schleudert.</translation>
    </message>
    <message>
        <source>How many pieces.</source>
        <translation>Wie viele Stücke.</translation>
    </message>
    <message>
        <source>How fast they leave.</source>
        <translation>Wie schnell sie wegfliegen.</translation>
    </message>
    <message>
        <source>The least angle from the surface&apos;s normal.</source>
        <translation>Der kleinste Winkel zur Flächennormale.</translation>
    </message>
    <message>
        <source>The greatest angle from the normal.</source>
        <translation>Der größte Winkel zur Normale.</translation>
    </message>
    <message>
        <source>Where their arc round the normal starts.</source>
        <translation>Wo ihr Bogen um die Normale beginnt.</translation>
    </message>
    <message>
        <source>Where that arc ends.</source>
        <translation>Wo dieser Bogen endet.</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Timing</translation>
    </message>
    <message>
        <source>How long it lasts, unless it has an animated shape.</source>
        <translation>Wie lange sie dauert, sofern sie kein animiertes Shape hat.</translation>
    </message>
    <message>
        <source>How long it waits before it fires.</source>
        <translation>Wie lange sie bis zur Zündung wartet.</translation>
    </message>
    <message>
        <source>Added to or taken from the delay at random.</source>
        <translation>Zufällige Abweichung der Verzögerung nach oben oder unten.</translation>
    </message>
    <message>
        <source>How far it is moved, in a random direction off the surface.</source>
        <translation>Wie weit sie in zufälliger Richtung von der Fläche weg versetzt wird.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>A .dts file under shapes/. Its ambient sequence sets the explosion&apos;s life.</source>
        <translation>Eine .dts-Datei unter shapes/. Ihre Sequenz ambient bestimmt die Dauer der Explosion.</translation>
    </message>
    <message>
        <source>How fast that sequence plays.</source>
        <translation>Wie schnell diese Sequenz läuft.</translation>
    </message>
    <message>
        <source>Turns the shape to the camera.</source>
        <translation>Dreht das Shape zur Kamera.</translation>
    </message>
    <message>
        <source>Scales the shape, though the sizes seem to replace it.</source>
        <translation>Skaliert das Shape, wird aber offenbar von den Größen ersetzt.</translation>
    </message>
    <message>
        <source>When each key is reached, as a share of the life.</source>
        <translation>Wann jeder Key erreicht wird, als Anteil der Lebensdauer.</translation>
    </message>
    <message>
        <source>The shape&apos;s scale at each key.</source>
        <translation>Die Skalierung des Shapes je Key.</translation>
    </message>
    <message>
        <source>Camera shake</source>
        <translation>Kamerawackeln</translation>
    </message>
    <message>
        <source>Shakes cameras that are near.</source>
        <translation>Lässt nahe Kameras wackeln.</translation>
    </message>
    <message>
        <source>How fast, on each axis.</source>
        <translation>Wie schnell, je Achse.</translation>
    </message>
    <message>
        <source>How far, on each axis.</source>
        <translation>Wie weit, je Achse.</translation>
    </message>
    <message>
        <source>How long.</source>
        <translation>Wie lange.</translation>
    </message>
    <message>
        <source>How near a camera must be.</source>
        <translation>Wie nah eine Kamera sein muss.</translation>
    </message>
    <message>
        <source>How quickly it dies down.</source>
        <translation>Wie schnell es abklingt.</translation>
    </message>
    <message>
        <source>Points up, and runs while rings are made.</source>
        <translation>Zeigt nach oben und läuft, solange Ringe entstehen.</translation>
    </message>
    <message>
        <source>Goes off at the start.</source>
        <translation>Zündet zu Beginn.</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Ringe</translation>
    </message>
    <message>
        <source>Rings each second. It takes two to draw anything.</source>
        <translation>Ringe je Sekunde. Zum Zeichnen braucht es zwei.</translation>
    </message>
    <message>
        <source>How far from upright a ring is thrown.</source>
        <translation>Wie weit von der Senkrechten ein Ring geworfen wird.</translation>
    </message>
    <message>
        <source>How long each ring lasts.</source>
        <translation>Wie lange jeder Ring besteht.</translation>
    </message>
    <message>
        <source>How wide a ring starts.</source>
        <translation>Wie breit ein Ring beginnt.</translation>
    </message>
    <message>
        <source>How fast a ring is thrown.</source>
        <translation>Wie schnell ein Ring geworfen wird.</translation>
    </message>
    <message>
        <source>Acts along a ring&apos;s velocity once no more are made.</source>
        <translation>Wirkt in Flugrichtung eines Rings, sobald keine neuen mehr entstehen.</translation>
    </message>
    <message>
        <source>How often the image repeats over a second&apos;s rings.</source>
        <translation>Wie oft sich das Bild über die Ringe einer Sekunde wiederholt.</translation>
    </message>
    <message>
        <source>Emitters</source>
        <translation>Emitter</translation>
    </message>
    <message>
        <source>Emission dummies</source>
        <translation>Emissions-Dummys</translation>
    </message>
    <message>
        <source>Shockwaves</source>
        <translation>Schockwellen</translation>
    </message>
    <message>
        <source>Explosions</source>
        <translation>Explosionen</translation>
    </message>
    <message>
        <source>Splashes</source>
        <translation>Spritzer</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>The trail, from launch.</source>
        <translation>Die Spur, ab dem Abschuss.</translation>
    </message>
    <message>
        <source>A second trail, after emitterDelay.</source>
        <translation>Eine zweite Spur, nach emitterDelay.</translation>
    </message>
    <message>
        <source>When the second trail starts.</source>
        <translation>Wann die zweite Spur beginnt.</translation>
    </message>
    <message>
        <source>A grenade&apos;s trail under water.</source>
        <translation>Die Spur einer Granate unter Wasser.</translation>
    </message>
    <message>
        <source>How long bubbles are meant to last.</source>
        <translation>Wie lange Blasen bestehen sollen.</translation>
    </message>
    <message>
        <source>Replaces the explosion in deep water.</source>
        <translation>Ersetzt die Explosion in tiefem Wasser.</translation>
    </message>
    <message>
        <source>From what depth water counts as deep.</source>
        <translation>Ab welcher Tiefe Wasser als tief gilt.</translation>
    </message>
    <message>
        <source>Plays where it meets water.</source>
        <translation>Läuft ab, wo es auf Wasser trifft.</translation>
    </message>
    <message>
        <source>Explodes on the surface of water.</source>
        <translation>Explodiert an der Wasseroberfläche.</translation>
    </message>
    <message>
        <source>Shape and light</source>
        <translation>Form und Licht</translation>
    </message>
    <message>
        <source>Scales the shape.</source>
        <translation>Skaliert das Shape.</translation>
    </message>
    <message>
        <source>Lights what it passes.</source>
        <translation>Beleuchtet, woran es vorbeifliegt.</translation>
    </message>
    <message>
        <source>How far the light reaches.</source>
        <translation>Wie weit das Licht reicht.</translation>
    </message>
    <message>
        <source>The light&apos;s colour.</source>
        <translation>Die Farbe des Lichts.</translation>
    </message>
    <message>
        <source>The light changes under water.</source>
        <translation>Das Licht ändert sich unter Wasser.</translation>
    </message>
    <message>
        <source>Its colour there.</source>
        <translation>Seine Farbe dort.</translation>
    </message>
    <message>
        <source>Marks that it may leave.</source>
        <translation>Spuren, die es hinterlassen kann.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sound</translation>
    </message>
    <message>
        <source>Plays in flight.</source>
        <translation>Ertönt im Flug.</translation>
    </message>
    <message>
        <source>Plays on firing.</source>
        <translation>Ertönt beim Abschuss.</translation>
    </message>
    <message>
        <source>Plays on firing under water.</source>
        <translation>Ertönt beim Abschuss unter Wasser.</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>To what it hits.</source>
        <translation>Am Getroffenen.</translation>
    </message>
    <message>
        <source>Also harms what is near.</source>
        <translation>Schadet auch der Umgebung.</translation>
    </message>
    <message>
        <source>To what is near.</source>
        <translation>An der Umgebung.</translation>
    </message>
    <message>
        <source>How near.</source>
        <translation>In welchem Umkreis.</translation>
    </message>
    <message>
        <source>The kind of that damage.</source>
        <translation>Die Art dieses Schadens.</translation>
    </message>
    <message>
        <source>How hard it pushes.</source>
        <translation>Wie stark es stößt.</translation>
    </message>
    <message>
        <source>The share of the shooter&apos;s velocity that it starts with.</source>
        <translation>Der Anteil der Geschwindigkeit des Schützen, mit dem es startet.</translation>
    </message>
    <message>
        <source>Its speed in air.</source>
        <translation>Sein Tempo in der Luft.</translation>
    </message>
    <message>
        <source>Its speed in water, or -1.</source>
        <translation>Sein Tempo im Wasser oder -1.</translation>
    </message>
    <message>
        <source>How long it flies.</source>
        <translation>Wie lange es fliegt.</translation>
    </message>
    <message>
        <source>When it starts to fade.</source>
        <translation>Wann es zu verblassen beginnt.</translation>
    </message>
    <message>
        <source>When it fades under water.</source>
        <translation>Wann es unter Wasser verblasst.</translation>
    </message>
    <message>
        <source>Explodes at the end of its life.</source>
        <translation>Explodiert am Ende seiner Lebensdauer.</translation>
    </message>
    <message>
        <source>It skips off water that it meets more flatly than this.</source>
        <translation>Trifft es flacher als so auf Wasser, springt es ab.</translation>
    </message>
    <message>
        <source>How far water may turn it.</source>
        <translation>Wie weit Wasser es ablenken darf.</translation>
    </message>
    <message>
        <source>When its shape&apos;s activate sequence starts.</source>
        <translation>Wann die Sequenz activate seines Shapes beginnt.</translation>
    </message>
    <message>
        <source>Clients work out hits on moving things themselves.</source>
        <translation>Clients berechnen Treffer an bewegten Zielen selbst.</translation>
    </message>
    <message>
        <source>The cosine of the angle within which its end is drawn.</source>
        <translation>Der Kosinus des Winkels, in dem sein Ende gezeichnet wird.</translation>
    </message>
    <message>
        <source>The size of that end.</source>
        <translation>Die Größe dieses Endes.</translation>
    </message>
    <message>
        <source>Tracer</source>
        <translation>Leuchtspur</translation>
    </message>
    <message>
        <source>The streak&apos;s image, and its end&apos;s.</source>
        <translation>Das Bild des Streifens und das seines Endes.</translation>
    </message>
    <message>
        <source>Of the streak.</source>
        <translation>Des Streifens.</translation>
    </message>
    <message>
        <source>Its least width on screen.</source>
        <translation>Seine Mindestbreite auf dem Bildschirm.</translation>
    </message>
    <message>
        <source>Blends the streak by its alpha.</source>
        <translation>Überblendet den Streifen nach seinem Alpha.</translation>
    </message>
    <message>
        <source>Draws its end.</source>
        <translation>Zeichnet sein Ende.</translation>
    </message>
    <message>
        <source>Flare</source>
        <translation>Flare</translation>
    </message>
    <message>
        <source>The glow&apos;s image. The game refuses the block without it.</source>
        <translation>Das Bild des Leuchtens. Ohne es lehnt das Spiel den Block ab.</translation>
    </message>
    <message>
        <source>The image that is tinted. The game refuses the block without it.</source>
        <translation>Das Bild, das getönt wird. Ohne es lehnt das Spiel den Block ab.</translation>
    </message>
    <message>
        <source>The tint.</source>
        <translation>Die Tönung.</translation>
    </message>
    <message>
        <source>How many rays it has.</source>
        <translation>Wie viele Strahlen es hat.</translation>
    </message>
    <message>
        <source>The sizes that the rays go through.</source>
        <translation>Die Größen, die die Strahlen durchlaufen.</translation>
    </message>
    <message>
        <source>Its speed at launch.</source>
        <translation>Sein Tempo beim Abschuss.</translation>
    </message>
    <message>
        <source>Until then it bounces, and after that it explodes.</source>
        <translation>Bis dahin prallt es ab, danach explodiert es.</translation>
    </message>
    <message>
        <source>When it vanishes.</source>
        <translation>Wann es verschwindet.</translation>
    </message>
    <message>
        <source>How much water slows it.</source>
        <translation>Wie stark Wasser es bremst.</translation>
    </message>
    <message>
        <source>Compared with water&apos;s.</source>
        <translation>Im Vergleich zu Wasser.</translation>
    </message>
    <message>
        <source>Bolt</source>
        <translation>Bolzen</translation>
    </message>
    <message>
        <source>The bolt&apos;s image, and its end&apos;s.</source>
        <translation>Das Bild des Bolzens und das seines Endes.</translation>
    </message>
    <message>
        <source>How long its wake lasts.</source>
        <translation>Wie lange sein Schweif besteht.</translation>
    </message>
    <message>
        <source>Of the wake.</source>
        <translation>Des Schweifs.</translation>
    </message>
    <message>
        <source>Its images.</source>
        <translation>Seine Bilder.</translation>
    </message>
    <message>
        <source>The least spin on each axis.</source>
        <translation>Die kleinste Drehung je Achse.</translation>
    </message>
    <message>
        <source>The greatest spin on each axis.</source>
        <translation>Die größte Drehung je Achse.</translation>
    </message>
    <message>
        <source>The flare&apos;s image, and the lens flare&apos;s.</source>
        <translation>Das Bild des Flares und das des Lens Flares.</translation>
    </message>
    <message>
        <source>How large it is drawn.</source>
        <translation>Wie groß es gezeichnet wird.</translation>
    </message>
    <message>
        <source>Adds a lens flare.</source>
        <translation>Fügt einen Lens Flare hinzu.</translation>
    </message>
    <message>
        <source>The speed at which it stops gaining.</source>
        <translation>Das Tempo, ab dem es nicht mehr beschleunigt.</translation>
    </message>
    <message>
        <source>How quickly it gains speed.</source>
        <translation>Wie schnell es beschleunigt.</translation>
    </message>
    <message>
        <source>When it explodes by itself.</source>
        <translation>Wann es von selbst explodiert.</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Abschuss</translation>
    </message>
    <message>
        <source>It leaves in a casing, and has no trail until that falls off.</source>
        <translation>Es startet in einer Hülse und hat keine Spur, bis diese abfällt.</translation>
    </message>
    <message>
        <source>Until then it gains no speed, and a hit is a dud.</source>
        <translation>Bis dahin beschleunigt es nicht, und ein Treffer ist ein Blindgänger.</translation>
    </message>
    <message>
        <source>The casing&apos;s .dts file under shapes/.</source>
        <translation>Die .dts-Datei der Hülse unter shapes/.</translation>
    </message>
    <message>
        <source>The casing&apos;s pieces.</source>
        <translation>Die Stücke der Hülse.</translation>
    </message>
    <message>
        <source>A puff as the casing falls off.</source>
        <translation>Ein Wölkchen beim Abfallen der Hülse.</translation>
    </message>
    <message>
        <source>The launcher&apos;s exhaust.</source>
        <translation>Der Abgasstrahl des Werfers.</translation>
    </message>
    <message>
        <source>How long the exhaust lasts.</source>
        <translation>Wie lange der Abgasstrahl dauert.</translation>
    </message>
    <message>
        <source>The launcher&apos;s node that it comes from.</source>
        <translation>Der Knoten des Werfers, aus dem er kommt.</translation>
    </message>
    <message>
        <source>Seeking</source>
        <translation>Zielsuche</translation>
    </message>
    <message>
        <source>How fast it turns to its target.</source>
        <translation>Wie schnell es zum Ziel dreht.</translation>
    </message>
    <message>
        <source>How fast it turns from the ground.</source>
        <translation>Wie schnell es vom Boden abdreht.</translation>
    </message>
    <message>
        <source>How far ahead it looks.</source>
        <translation>Wie weit es vorausschaut.</translation>
    </message>
    <message>
        <source>The height below which it climbs.</source>
        <translation>Die Höhe, unter der es steigt.</translation>
    </message>
    <message>
        <source>This near its target it ignores the ground.</source>
        <translation>So nah am Ziel ignoriert es den Boden.</translation>
    </message>
    <message>
        <source>How near a flare must be to lure it.</source>
        <translation>Wie nah ein Flare sein muss, um es abzulenken.</translation>
    </message>
    <message>
        <source>How far off its course that flare may be.</source>
        <translation>Wie weit dieser Flare abseits des Kurses sein darf.</translation>
    </message>
    <message>
        <source>Projectiles</source>
        <translation>Projektile</translation>
    </message>
    <message>
        <source>Mission editor</source>
        <translation>Missionseditor</translation>
    </message>
    <message>
        <source>A namespace for script callbacks.</source>
        <translation>Ein Namensraum für Skript-Callbacks.</translation>
    </message>
    <message>
        <source>Where the mission editor lists it. The misspelling is the game&apos;s.</source>
        <translation>Wo der Missionseditor es auflistet. Der Schreibfehler stammt vom Spiel.</translation>
    </message>
    <message>
        <source>Whether it counts as a beacon.</source>
        <translation>Ob es als Beacon gilt.</translation>
    </message>
    <message>
        <source>The kind of beacon.</source>
        <translation>Die Art des Beacons.</translation>
    </message>
    <message>
        <source>No script declares this datablock any more.</source>
        <translation>Kein Skript deklariert diesen Datablock mehr.</translation>
    </message>
    <message>
        <source>letters, digits and underscores, with no digit first</source>
        <translation>Buchstaben, Ziffern und Unterstriche, ohne Ziffer am Anfang</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Copy this effect under a new name</source>
        <translation>Diesen Effekt unter neuem Namen kopieren</translation>
    </message>
    <message>
        <source>The copy&apos;s. Those of its parts follow from it.</source>
        <translation>Der Name der Kopie. Die ihrer Teile ergeben sich daraus.</translation>
    </message>
    <message>
        <source>With its parts</source>
        <translation>Mit Teilen</translation>
    </message>
    <message>
        <source>Also copy the effects that it uses, so that editing them leaves the original alone.</source>
        <translation>Auch die genutzten Effekte kopieren, damit Änderungen daran das Original nicht betreffen.</translation>
    </message>
    <message>
        <source>Rename this datablock in every script and mission of the mod</source>
        <translation>Diesen Datablock in allen Skripten und Missionen des Mods umbenennen</translation>
    </message>
    <message>
        <source>The new one.</source>
        <translation>Der neue Name.</translation>
    </message>
    <message>
        <source>From the mod&apos;s folder. Nothing in dist is checked or counts as a second declaration.</source>
        <translation>Ab dem Ordner des Mods. Nichts in dist wird geprüft oder zählt als zweite Deklaration.</translation>
    </message>
    <message>
        <source>a path inside the mod that ends in .cs</source>
        <translation>ein Pfad im Mod, der auf .cs endet</translation>
    </message>
    <message>
        <source>Export as one script</source>
        <translation>Als ein Skript exportieren</translation>
    </message>
    <message>
        <source>Write this effect and all that it needs into one script, in load order</source>
        <translation>Diesen Effekt samt allem Nötigen in Ladereihenfolge in ein Skript schreiben</translation>
    </message>
    <message>
        <source>With the base game&apos;s</source>
        <translation>Mit Basisspiel</translation>
    </message>
    <message>
        <source>Also write the datablocks that every copy of the game has.</source>
        <translation>Auch die Datablocks schreiben, die jede Kopie des Spiels hat.</translation>
    </message>
    <message>
        <source>Projectile</source>
        <translation>Projektil</translation>
    </message>
    <message>
        <source>For one of the base game, its script is copied into the mod.</source>
        <translation>Bei einem aus dem Basisspiel wird sein Skript in den Mod kopiert.</translation>
    </message>
    <message>
        <source>As its</source>
        <translation>Als</translation>
    </message>
    <message>
        <source>Use on a projectile</source>
        <translation>An Projektil verwenden</translation>
    </message>
    <message>
        <source>Make this a projectile&apos;s trail, explosion or splash</source>
        <translation>Dies zur Spur, Explosion oder zum Spritzer eines Projektils machen</translation>
    </message>
    <message>
        <source>Make it load first</source>
        <translation>Zuerst laden</translation>
    </message>
    <message>
        <source>Put the exec line, or the datablocks of the same script, above the projectile where that is needed.</source>
        <translation>Die exec-Zeile oder die Datablocks desselben Skripts bei Bedarf über das Projektil setzen.</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>Replace an expression by its value</source>
        <translation>Ausdruck durch Wert ersetzen</translation>
    </message>
    <message>
        <source>Write the value that a field&apos;s expression comes to in its place</source>
        <translation>Den Ausdruck eines Felds durch sein Ergebnis ersetzen</translation>
    </message>
    <message>
        <source>The game cannot read %1 as a datablock&apos;s name.</source>
        <translation>Das Spiel kann %1 nicht als Namen eines Datablocks lesen.</translation>
    </message>
    <message>
        <source>%1 is already declared, at %2.</source>
        <translation>%1 ist bereits bei %2 deklariert.</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 existiert bereits.</translation>
    </message>
    <message>
        <source>%1 is the only field of %2, and the game refuses a datablock without any.</source>
        <translation>%1 ist das einzige Feld von %2, und das Spiel lehnt einen Datablock ohne Felder ab.</translation>
    </message>
    <message>
        <source>%1, at %2, cannot simply be brought before %3. Move it yourself, use a duplicate, or turn exec off.</source>
        <translation>%1, bei %2, lässt sich nicht einfach vor %3 bringen. Verschieben Sie es selbst, nutzen Sie ein Duplikat oder schalten Sie exec aus.</translation>
    </message>
    <message>
        <source>%1 is a %2, which has no %3.</source>
        <translation>%1 ist vom Typ %2, der kein %3 hat.</translation>
    </message>
    <message>
        <source>%1 has a syntax error, at %2. Mend that first.</source>
        <translation>%1 hat einen Syntaxfehler bei %2. Beheben Sie den zuerst.</translation>
    </message>
    <message>
        <source>three or four numbers from 0 to 1, such as &quot;1 0.5 0 1&quot;</source>
        <translation>drei oder vier Zahlen von 0 bis 1, etwa &quot;1 0.5 0 1&quot;</translation>
    </message>
    <message>
        <source>the name of a %1</source>
        <translation>der Name eines Datablocks vom Typ %1</translation>
    </message>
    <message>
        <source>%1 This expression comes to %2.</source>
        <translation>%1 Dieser Ausdruck ergibt %2.</translation>
    </message>
    <message>
        <source>%1 Only the running game knows what this expression comes to.</source>
        <translation>%1 Was dieser Ausdruck ergibt, weiß nur das laufende Spiel.</translation>
    </message>
    <message>
        <source>%1 cannot be %2. It must be a whole number.</source>
        <translation>%1 darf nicht %2 sein. Es muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>Other fields</source>
        <translation>Andere Felder</translation>
    </message>
    <message>
        <source>The engine does nothing with these. Only scripts can read them.</source>
        <translation>Die Engine nutzt diese nicht. Nur Skripte können sie lesen.</translation>
    </message>
    <message>
        <source>The base game names %1 too, at %2:%3, and is never written. Duplicate it instead.</source>
        <translation>Auch das Basisspiel nennt %1, bei %2:%3, und wird nie geändert. Duplizieren Sie es stattdessen.</translation>
    </message>
    <message>
        <source>%1 is also named at %2:%3, inside an archive, which is read-only.</source>
        <translation>%1 wird auch bei %2:%3 genannt, in einem schreibgeschützten Archiv.</translation>
    </message>
    <message>
        <source>Move %1 above %2</source>
        <translation>%1 über %2 verschieben</translation>
    </message>
    <message>
        <source>Run %1 before %2</source>
        <translation>%1 vor %2 ausführen</translation>
    </message>
    <message>
        <source>The base game is never written.</source>
        <translation>Das Basisspiel wird nie geändert.</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>What to start from: %1.</source>
        <translation>Der Ausgangspunkt: %1.</translation>
    </message>
    <message>
        <source>The datablock&apos;s. Those of its parts start with it.</source>
        <translation>Der Name des Datablocks. Die seiner Teile beginnen damit.</translation>
    </message>
    <message>
        <source>Tribes 2 effect</source>
        <translation>Tribes-2-Effekt</translation>
    </message>
    <message>
        <source>Write a Tribes 2 effect from a template, with its textures</source>
        <translation>Einen Tribes-2-Effekt samt Texturen aus einer Vorlage anlegen</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>Rauch</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>Funken</translation>
    </message>
    <message>
        <source>Layered blast</source>
        <translation>Mehrstufige Explosion</translation>
    </message>
    <message>
        <source>Water splash</source>
        <translation>Wasserspritzer</translation>
    </message>
    <message>
        <source>Rocket with a trail</source>
        <translation>Rakete mit Spur</translation>
    </message>
    <message>
        <source>Get a fresh copy.</source>
        <translation>Besorgen Sie eine neue Kopie.</translation>
    </message>
    <message>
        <source>The script is past the limit of %1 MiB.</source>
        <translation>Das Skript überschreitet das Limit von %1 MiB.</translation>
    </message>
    <message>
        <source>Split it.</source>
        <translation>Teilen Sie es.</translation>
    </message>
    <message>
        <source>Particles: %1, peak %2</source>
        <translation>Partikel: %1, max. %2</translation>
    </message>
    <message>
        <source>Some of this effect is left out, since it is too large or sets itself off.</source>
        <translation>Ein Teil dieses Effekts entfällt, da er zu groß ist oder sich selbst auslöst.</translation>
    </message>
    <message>
        <source>Not in the mod, so left out or drawn in violet: %1</source>
        <translation>Nicht im Mod, daher weggelassen oder violett gezeichnet: %1</translation>
    </message>
    <message>
        <source>Stand-ins are drawn for %1</source>
        <translation>Platzhalter werden gezeichnet für %1</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>endless</source>
        <translation>endlos</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Peak particles</source>
        <translation>Max. Partikel</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sounds</translation>
    </message>
    <message>
        <source>Shown with a default emitter.</source>
        <translation>Mit einem Standard-Emitter gezeigt.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Mid-air</source>
        <translation>In der Luft</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nacht</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Studio</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>As players see it</source>
        <translation>Spielersicht</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Wie im Skript</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Untergrund</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figur</translation>
    </message>
    <message>
        <source>A figure for scale</source>
        <translation>Figur als Maßstab</translation>
    </message>
    <message>
        <source>No figure</source>
        <translation>Keine Figur</translation>
    </message>
    <message>
        <source>Steady camera</source>
        <translation>Ruhige Kamera</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Wind</translation>
    </message>
    <message>
        <source>No wind</source>
        <translation>Kein Wind</translation>
    </message>
    <message>
        <source>The usual wind</source>
        <translation>Üblicher Wind</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>The game does not create %1, so there is nothing to play. Its problems say why.</source>
        <translation>Das Spiel erzeugt %1 nicht, daher gibt es nichts abzuspielen. Die Probleme nennen den Grund.</translation>
    </message>
    <message>
        <source>Names of stand-ins</source>
        <translation>Platzhalternamen</translation>
    </message>
    <message>
        <source>Follow the projectile</source>
        <translation>Dem Projektil folgen</translation>
    </message>
    <message>
        <source>%1 (stand-in)</source>
        <translation>%1 (Platzhalter)</translation>
    </message>
    <message>
        <source>the name of a field</source>
        <translation>der Name eines Felds</translation>
    </message>
    <message>
        <source>the name of a function</source>
        <translation>der Name einer Funktion</translation>
    </message>
    <message>
        <source>the name of a class</source>
        <translation>der Name einer Klasse</translation>
    </message>
    <message>
        <source>the name of a package</source>
        <translation>der Name eines Packages</translation>
    </message>
    <message>
        <source>This brace is never closed.</source>
        <translation>Diese geschweifte Klammer wird nie geschlossen.</translation>
    </message>
    <message>
        <source>This semicolon ends no statement.</source>
        <translation>Dieses Semikolon beendet keine Anweisung.</translation>
    </message>
    <message>
        <source>This brace closes nothing.</source>
        <translation>Diese geschweifte Klammer schließt nichts.</translation>
    </message>
    <message>
        <source>a call or an assignment</source>
        <translation>ein Aufruf oder eine Zuweisung</translation>
    </message>
    <message>
        <source>The keyword is spelled datablock, in lower case.</source>
        <translation>Das Schlüsselwort heißt datablock, kleingeschrieben.</translation>
    </message>
    <message>
        <source>A datablock needs at least one field.</source>
        <translation>Ein Datablock braucht mindestens ein Feld.</translation>
    </message>
    <message>
        <source>the parent&apos;s name</source>
        <translation>der Name des Elternblocks</translation>
    </message>
    <message>
        <source>the datablock&apos;s name, without quotes,</source>
        <translation>der Name des Datablocks, ohne Anführungszeichen,</translation>
    </message>
    <message>
        <source>In Tribes 2 the parent comes after the bracket.</source>
        <translation>In Tribes 2 steht der Elternblock hinter der Klammer.</translation>
    </message>
    <message>
        <source>No semicolon comes before a datablock&apos;s fields.</source>
        <translation>Vor den Feldern eines Datablocks steht kein Semikolon.</translation>
    </message>
    <message>
        <source>An opening brace is missing here.</source>
        <translation>Hier fehlt eine öffnende geschweifte Klammer.</translation>
    </message>
    <message>
        <source>Several numbers need quotes round them.</source>
        <translation>Mehrere Zahlen gehören in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Decimals take a point, not a comma.</source>
        <translation>Dezimalzahlen haben einen Punkt, kein Komma.</translation>
    </message>
    <message>
        <source>A field ends with a semicolon, not a comma.</source>
        <translation>Ein Feld endet mit einem Semikolon, nicht mit einem Komma.</translation>
    </message>
    <message>
        <source>This semicolon ends no field.</source>
        <translation>Dieses Semikolon beendet kein Feld.</translation>
    </message>
    <message>
        <source>A semicolon is missing here.</source>
        <translation>Hier fehlt ein Semikolon.</translation>
    </message>
    <message>
        <source>The file ends where %1 should come.</source>
        <translation>Die Datei endet, wo %1 kommen sollte.</translation>
    </message>
    <message>
        <source>There is %1 where %2 should come.</source>
        <translation>Hier steht %1, wo %2 kommen sollte.</translation>
    </message>
    <message>
        <source>This string is not closed on its line.</source>
        <translation>Dieser String wird in seiner Zeile nicht geschlossen.</translation>
    </message>
    <message>
        <source>A string needs straight quotes, not curly ones.</source>
        <translation>Ein String braucht gerade Anführungszeichen, keine typografischen.</translation>
    </message>
    <message>
        <source>%1 may stand only in a string or a comment.</source>
        <translation>%1 darf nur in einem String oder Kommentar stehen.</translation>
    </message>
    <message>
        <source>Tribes 2 has no /* */ comments, only //.</source>
        <translation>Tribes 2 kennt keine /* */-Kommentare, nur //.</translation>
    </message>
    <message>
        <source>The code has no-break spaces, as text from a web page often does. The first is here.</source>
        <translation>Der Code enthält geschützte Leerzeichen, wie oft bei Text aus Webseiten. Das erste steht hier.</translation>
    </message>
    <message>
        <source>Tribes 2 cannot read the number %1; it needs %2.</source>
        <translation>Tribes 2 kann die Zahl %1 nicht lesen; es braucht %2.</translation>
    </message>
    <message>
        <source>%1 starts an escape that is not complete. Paths take forward slashes.</source>
        <translation>%1 beginnt eine unvollständige Escape-Sequenz. Pfade verwenden normale Schrägstriche.</translation>
    </message>
    <message>
        <source>The code is nested past Modwright&apos;s limit of %1 levels.</source>
        <translation>Der Code ist tiefer als Modwrights Limit von %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>There is no model %1: the library has no items.</source>
        <translation>Es gibt kein Modell %1: Die Bibliothek ist leer.</translation>
    </message>
    <message>
        <source>There is no model %1. The nearest are %2.</source>
        <translation>Es gibt kein Modell %1. Am ähnlichsten: %2.</translation>
    </message>
    <message>
        <source>%1 does not agree with the receipts and models.</source>
        <translation>%1 passt nicht zu den Herkunftsnachweisen und Modellen.</translation>
    </message>
    <message>
        <source>%1 generated files, such as %2, do not agree with the receipts and models.</source>
        <translation>%1 generierte Dateien, etwa %2, passen nicht zu den Herkunftsnachweisen und Modellen.</translation>
    </message>
    <message>
        <source>Run &quot;modwright library generate&quot;.</source>
        <translation>Führen Sie &quot;modwright library generate&quot; aus.</translation>
    </message>
    <message>
        <source>Generate again</source>
        <translation>Neu generieren</translation>
    </message>
    <message>
        <source>%1 lies outside the pack, so it was not read.</source>
        <translation>%1 liegt außerhalb des Pakets und wurde daher nicht gelesen.</translation>
    </message>
    <message>
        <source>Move the model into the pack&apos;s models folder. If another pack owns it, list it under &quot;reused&quot;.</source>
        <translation>Verschieben Sie das Modell in den Ordner models des Pakets. Gehört es einem anderen Paket, listen Sie es unter &quot;reused&quot;.</translation>
    </message>
    <message>
        <source>The receipt lists %1, which does not exist.</source>
        <translation>Der Herkunftsnachweis listet %1, was nicht existiert.</translation>
    </message>
    <message>
        <source>Restore the file, or remove the item.</source>
        <translation>Stellen Sie die Datei wieder her oder entfernen Sie das Objekt.</translation>
    </message>
    <message>
        <source>Correct the name</source>
        <translation>Namen korrigieren</translation>
    </message>
    <message>
        <source>%1 is compressed with %2, and the receipt does not say so. A loader without that decoder refuses it.</source>
        <translation>%1 ist mit %2 komprimiert, was der Herkunftsnachweis nicht vermerkt. Ein Loader ohne diesen Decoder lehnt die Datei ab.</translation>
    </message>
    <message>
        <source>Say so in the basis of its &quot;fileLicences&quot; entry.</source>
        <translation>Vermerken Sie es unter basis im &quot;fileLicences&quot;-Eintrag.</translation>
    </message>
    <message>
        <source>Say so</source>
        <translation>Vermerken</translation>
    </message>
    <message>
        <source>%1 cannot be verified: what the receipt records is not a SHA-256 of 64 hex digits.</source>
        <translation>%1 lässt sich nicht verifizieren: Im Herkunftsnachweis steht kein SHA-256 aus 64 Hexziffern.</translation>
    </message>
    <message>
        <source>If this is the file that was licensed, accept it in the Asset menu or with &quot;modwright library accept&quot;.</source>
        <translation>Ist dies die lizenzierte Datei, akzeptieren Sie sie im Menü Asset oder mit &quot;modwright library accept&quot;.</translation>
    </message>
    <message>
        <source>%1 differs from the file in the receipt only in its line endings.</source>
        <translation>%1 weicht nur in den Zeilenenden von der Datei im Herkunftsnachweis ab.</translation>
    </message>
    <message>
        <source>Git probably converted them. Add &quot;packs/*/models/** -text&quot; to .gitattributes and check it out again.</source>
        <translation>Vermutlich hat Git sie umgewandelt. Tragen Sie &quot;packs/*/models/** -text&quot; in .gitattributes ein und checken Sie neu aus.</translation>
    </message>
    <message>
        <source>%1 is not the file in the receipt: its SHA-256 starts %2, not %3.</source>
        <translation>%1 ist nicht die Datei aus dem Herkunftsnachweis: Ihr SHA-256 beginnt mit %2 statt %3.</translation>
    </message>
    <message>
        <source>Restore the file. If the change was meant, accept it in the Asset menu or with &quot;modwright library accept&quot;.</source>
        <translation>Stellen Sie die Datei wieder her. War die Änderung gewollt, akzeptieren Sie sie im Menü Asset oder mit &quot;modwright library accept&quot;.</translation>
    </message>
    <message>
        <source>%1 is a link to somewhere outside its pack, so it was not read.</source>
        <translation>%1 ist ein Link aus dem Paket hinaus und wurde daher nicht gelesen.</translation>
    </message>
    <message>
        <source>%1 It cannot be loaded either.</source>
        <translation>%1 Die Datei lässt sich auch nicht laden.</translation>
    </message>
    <message>
        <source>The receipt has no sha256 for %1, so a change to it would go unnoticed.</source>
        <translation>Der Herkunftsnachweis hat kein sha256 für %1; eine Änderung bliebe daher unbemerkt.</translation>
    </message>
    <message>
        <source>Make sure that it is the file that was licensed, and record its hash.</source>
        <translation>Vergewissern Sie sich, dass es die lizenzierte Datei ist, und erfassen Sie ihren Hash.</translation>
    </message>
    <message>
        <source>Record its hash</source>
        <translation>Hash erfassen</translation>
    </message>
    <message>
        <source>The receipt of %1 names no &quot;license&quot;, so nobody can tell what its models may be used for.</source>
        <translation>Der Herkunftsnachweis von %1 nennt keine &quot;license&quot;; niemand weiß also, wofür die Modelle genutzt werden dürfen.</translation>
    </message>
    <message>
        <source>Look it up where the models came from. An SPDX id such as CC0-1.0 is best.</source>
        <translation>Sehen Sie an der Quelle der Modelle nach. Am besten ist eine SPDX-ID wie CC0-1.0.</translation>
    </message>
    <message>
        <source>%1 is not read: this key is spelled &quot;license&quot;.</source>
        <translation>%1 wird nicht gelesen: Dieser Schlüssel heißt &quot;license&quot;.</translation>
    </message>
    <message>
        <source>The pack %1 has no License.txt or *-License.txt with its licence in it.</source>
        <translation>Das Paket %1 hat keine License.txt oder *-License.txt mit seiner Lizenz.</translation>
    </message>
    <message>
        <source>Copy the notice that came with the models into the pack&apos;s folder.</source>
        <translation>Kopieren Sie den Lizenztext der Modelle in den Ordner des Pakets.</translation>
    </message>
    <message>
        <source>The licence for %1 is ignored: the item&apos;s file is %2.</source>
        <translation>Die Lizenz für %1 wird ignoriert: Die Datei des Objekts ist %2.</translation>
    </message>
    <message>
        <source>The receipt of %1 names no &quot;creator&quot;, so its models cannot be credited.</source>
        <translation>Der Herkunftsnachweis von %1 nennt keinen &quot;creator&quot;; für die Modelle ist daher keine Namensnennung möglich.</translation>
    </message>
    <message>
        <source>Look it up where the models came from.</source>
        <translation>Sehen Sie an der Quelle der Modelle nach.</translation>
    </message>
    <message>
        <source>The pack %1 has no CREDITS.txt with its attribution in it.</source>
        <translation>Das Paket %1 hat keine CREDITS.txt mit seiner Namensnennung.</translation>
    </message>
    <message>
        <source>It can be written from the receipt.</source>
        <translation>Sie lässt sich aus dem Herkunftsnachweis erzeugen.</translation>
    </message>
    <message>
        <source>Write it</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>The pack %1 names no &quot;kind&quot;, so its sizes cannot be judged.</source>
        <translation>Das Paket %1 nennt kein &quot;kind&quot;; seine Größen lassen sich daher nicht beurteilen.</translation>
    </message>
    <message>
        <source>Name the kind that most of its models have.</source>
        <translation>Nennen Sie die Art der meisten seiner Modelle.</translation>
    </message>
    <message>
        <source>%1 has no entry in the receipt, so it has no size and no licence.</source>
        <translation>%1 fehlt im Herkunftsnachweis und hat daher weder Größe noch Lizenz.</translation>
    </message>
    <message>
        <source>If it has the pack&apos;s creator and licence, list it. Else add it again with its own.</source>
        <translation>Hat es Urheber und Lizenz des Pakets, tragen Sie es ein. Fügen Sie es sonst mit eigenen Angaben neu hinzu.</translation>
    </message>
    <message>
        <source>List it</source>
        <translation>Eintragen</translation>
    </message>
    <message>
        <source>Move the file into the pack&apos;s models folder.</source>
        <translation>Verschieben Sie die Datei in den Ordner models des Pakets.</translation>
    </message>
    <message>
        <source>%1 needs %2, which no hash covers, so a change to it would go unnoticed.</source>
        <translation>%1 braucht %2, was kein Hash abdeckt; eine Änderung bliebe daher unbemerkt.</translation>
    </message>
    <message>
        <source>Record its hash under &quot;fileHashes&quot;, or embed it in the model.</source>
        <translation>Erfassen Sie den Hash unter &quot;fileHashes&quot; oder betten Sie die Datei ins Modell ein.</translation>
    </message>
    <message>
        <source>The pack reuses %1, which no pack lists.</source>
        <translation>Das Paket verwendet %1 wieder, was kein Paket listet.</translation>
    </message>
    <message>
        <source>Name an item as &lt;pack&gt;/&lt;item&gt;, or remove the entry.</source>
        <translation>Nennen Sie ein Objekt als &lt;pack&gt;/&lt;item&gt; oder entfernen Sie den Eintrag.</translation>
    </message>
    <message>
        <source>Make it %1</source>
        <translation>In %1 ändern</translation>
    </message>
    <message>
        <source>%1 is byte for byte the same file as %2.</source>
        <translation>%1 ist Byte für Byte dieselbe Datei wie %2.</translation>
    </message>
    <message>
        <source>Remove it, and list %1 under &quot;reused&quot;.</source>
        <translation>Entfernen Sie sie und listen Sie %1 unter &quot;reused&quot;.</translation>
    </message>
    <message>
        <source>The pack %1 has models but no PROVENANCE.json, so they are not in the catalog.</source>
        <translation>Das Paket %1 hat Modelle, aber keine PROVENANCE.json; sie fehlen daher im Katalog.</translation>
    </message>
    <message>
        <source>Add its models folder to this pack, in the window or with &quot;modwright library add&quot;.</source>
        <translation>Fügen Sie seinen Ordner models diesem Paket hinzu, im Fenster oder mit &quot;modwright library add&quot;.</translation>
    </message>
    <message>
        <source>%1 is %2, but it must be a number above 0.</source>
        <translation>%1 ist %2, muss aber eine Zahl über 0 sein.</translation>
    </message>
    <message>
        <source>Write it as a plain number of metres, such as 1.8.</source>
        <translation>Schreiben Sie eine bloße Zahl in Metern, etwa 1.8.</translation>
    </message>
    <message>
        <source>%1 gives no size: the key is spelled %2.</source>
        <translation>%1 ergibt keine Größe: Der Schlüssel heißt %2.</translation>
    </message>
    <message>
        <source>%1 has no size, and its pack has no scale, so it is not in the catalog.</source>
        <translation>%1 hat keine Größe und sein Paket keinen Maßstab; es fehlt daher im Katalog.</translation>
    </message>
    <message>
        <source>Give it heightMetres or lengthMetres, or give the pack sharedMetresPerUnit.</source>
        <translation>Geben Sie ihm heightMetres oder lengthMetres oder dem Paket sharedMetresPerUnit.</translation>
    </message>
    <message>
        <source>%1 is an estimate, and no typicalNote says what it rests on.</source>
        <translation>%1 ist eine Schätzung, und keine typicalNote nennt ihre Grundlage.</translation>
    </message>
    <message>
        <source>Add a note such as &quot;a baseball bat is about 0.84 m&quot;, or declare the size.</source>
        <translation>Ergänzen Sie eine Notiz wie &quot;ein Baseballschläger misst etwa 0.84 m&quot; oder geben Sie die Größe fest an.</translation>
    </message>
    <message>
        <source>The model is flat, so %1 cannot scale it.</source>
        <translation>Das Modell ist flach; %1 kann es daher nicht skalieren.</translation>
    </message>
    <message>
        <source>Give its longest side as lengthMetres instead.</source>
        <translation>Geben Sie stattdessen seine längste Seite als lengthMetres an.</translation>
    </message>
    <message>
        <source>%1 comes to %2, but the kind %3 is usually from %4 to %5 m long.</source>
        <translation>%1 ergibt %2, die Art %3 ist aber meist %4 bis %5 m lang.</translation>
    </message>
    <message>
        <source>Check that the size is in metres, or give the item another kind.</source>
        <translation>Prüfen Sie, ob die Größe in Metern ist, oder geben Sie dem Objekt eine andere Art.</translation>
    </message>
    <message>
        <source>Check the pack&apos;s sharedMetresPerUnit, or give the item a size or a kind of its own.</source>
        <translation>Prüfen Sie sharedMetresPerUnit des Pakets oder geben Sie dem Objekt eine eigene Größe oder Art.</translation>
    </message>
    <message>
        <source>%1 has more than one size (%2), so it is not in the catalog.</source>
        <translation>%1 hat mehr als eine Größe (%2) und fehlt daher im Katalog.</translation>
    </message>
    <message>
        <source>Keep the one that is known best. The other sides follow from the model.</source>
        <translation>Behalten Sie die am besten bekannte. Die anderen Seiten ergeben sich aus dem Modell.</translation>
    </message>
    <message>
        <source>%1 has no meshes to measure, so it is not in the catalog.</source>
        <translation>%1 hat keine Meshes zum Messen und fehlt daher im Katalog.</translation>
    </message>
    <message>
        <source>Export it again with its objects included.</source>
        <translation>Exportieren Sie es neu samt seinen Objekten.</translation>
    </message>
    <message>
        <source>The kind %1 is none of %2.</source>
        <translation>Die Art %1 ist keine von %2.</translation>
    </message>
    <message>
        <source>Choose the nearest, and put the rest into the tags.</source>
        <translation>Wählen Sie die nächstliegende und schreiben Sie den Rest in die Tags.</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Charakter</translation>
    </message>
    <message>
        <source>Animal</source>
        <translation>Tier</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Furniture</source>
        <translation>Möbel</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Fahrzeug</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Essen</translation>
    </message>
    <message>
        <source>a letter or digit followed by letters, digits, - or _</source>
        <translation>ein Buchstabe oder eine Ziffer, gefolgt von Buchstaben, Ziffern, - oder _</translation>
    </message>
    <message>
        <source>%1 × %2 × %3 m</source>
        <translation>%1 × %2 × %3 m</translation>
    </message>
    <message>
        <source>Library pack</source>
        <translation>Bibliothekspaket</translation>
    </message>
    <message>
        <source>Write a pack of an art library, with one model to start from</source>
        <translation>Ein Paket einer Art-Bibliothek mit einem ersten Modell anlegen</translation>
    </message>
    <message>
        <source>The name of the pack&apos;s folder, such as food-a.</source>
        <translation>Der Ordnername des Pakets, etwa food-a.</translation>
    </message>
    <message>
        <source>There is already a pack called %1.</source>
        <translation>Es gibt schon ein Paket namens %1.</translation>
    </message>
    <message>
        <source>%1 cannot be exported. %2</source>
        <translation>%1 lässt sich nicht exportieren. %2</translation>
    </message>
    <message>
        <source>Its files are not those in its receipt, so its licence may not hold. Restore or accept them first.</source>
        <translation>Die Dateien sind nicht die aus dem Herkunftsnachweis; die Lizenz gilt womöglich nicht. Stellen Sie sie zuerst wieder her oder akzeptieren Sie sie.</translation>
    </message>
    <message>
        <source>%1 must be the name of a .glb file inside the mod.</source>
        <translation>%1 muss der Name einer .glb-Datei im Mod sein.</translation>
    </message>
    <message>
        <source>The mod already has another file called %1. Choose another name.</source>
        <translation>Der Mod hat schon eine andere Datei namens %1. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Its pack&apos;s sharedMetresPerUnit cannot be used.</source>
        <translation>sharedMetresPerUnit seines Pakets ist unbrauchbar.</translation>
    </message>
    <message>
        <source>Typical height</source>
        <translation>Typische Höhe</translation>
    </message>
    <message>
        <source>Typical length</source>
        <translation>Typische Länge</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Along Y. Setting it clears the other sizes.</source>
        <translation>Entlang Y. Eine Angabe löscht die anderen Größen.</translation>
    </message>
    <message>
        <source>The longest side. Setting it clears the other sizes.</source>
        <translation>Die längste Seite. Eine Angabe löscht die anderen Größen.</translation>
    </message>
    <message>
        <source>Real size</source>
        <translation>Reale Größe</translation>
    </message>
    <message>
        <source>Give one. With none, the pack&apos;s scale holds.</source>
        <translation>Geben Sie eine an. Sonst gilt der Maßstab des Pakets.</translation>
    </message>
    <message>
        <source>Estimated from</source>
        <translation>Geschätzt nach</translation>
    </message>
    <message>
        <source>What a typical size rests on.</source>
        <translation>Worauf eine typische Größe beruht.</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>Of this file as it is shipped.</source>
        <translation>Dieser Datei, wie sie ausgeliefert wird.</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>Grundlage</translation>
    </message>
    <message>
        <source>How the file came from the original: as published, converted, compressed.</source>
        <translation>Wie die Datei aus dem Original entstand: wie veröffentlicht, umgewandelt, komprimiert.</translation>
    </message>
    <message>
        <source>Creator</source>
        <translation>Urheber</translation>
    </message>
    <message>
        <source>If it is not the pack&apos;s.</source>
        <translation>Falls nicht der des Pakets.</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Archiv</translation>
    </message>
    <message>
        <source>The download that it came in.</source>
        <translation>Der Download, aus dem es stammt.</translation>
    </message>
    <message>
        <source>Pack %1</source>
        <translation>Paket %1</translation>
    </message>
    <message>
        <source>These hold for all of its items.</source>
        <translation>Dies gilt für alle seine Objekte.</translation>
    </message>
    <message>
        <source>Of the original pack.</source>
        <translation>Des Originalpakets.</translation>
    </message>
    <message>
        <source>Of the items that name none.</source>
        <translation>Der Objekte ohne eigene Angabe.</translation>
    </message>
    <message>
        <source>One unit is</source>
        <translation>Eine Einheit ist</translation>
    </message>
    <message>
        <source>The scale of the items that have no size.</source>
        <translation>Der Maßstab der Objekte ohne Größe.</translation>
    </message>
    <message>
        <source>What the scale rests on. With a note, the sizes are typical.</source>
        <translation>Worauf der Maßstab beruht. Mit einer Notiz gelten die Größen als typisch.</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Other words to find it by.</source>
        <translation>Weitere Suchbegriffe.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>no size</source>
        <translation>keine Größe</translation>
    </message>
    <message>
        <source>%1 long</source>
        <translation>%1 lang</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>nicht erfasst</translation>
    </message>
    <message>
        <source>verified</source>
        <translation>bestätigt</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ohne</translation>
    </message>
    <message>
        <source>typical</source>
        <translation>typisch</translation>
    </message>
    <message>
        <source>declared</source>
        <translation>angegeben</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>Hash</translation>
    </message>
    <message>
        <source>Beside</source>
        <translation>Daneben</translation>
    </message>
    <message>
        <source>With a figure</source>
        <translation>Mit Figur</translation>
    </message>
    <message>
        <source>With its pack</source>
        <translation>Mit Paket</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Allein</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Its real size is not settled, so one of its units is drawn as a metre.</source>
        <translation>Die reale Größe steht nicht fest; eine Einheit wird daher als ein Meter gezeichnet.</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Größen</translation>
    </message>
    <message>
        <source>The receipt no longer lists this item.</source>
        <translation>Der Herkunftsnachweis listet dieses Objekt nicht mehr.</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>A pack has no receipt</source>
        <translation>Ein Paket hat keinen Herkunftsnachweis</translation>
    </message>
    <message>
        <source>Without a PROVENANCE.json its models have no size and no licence, so the catalog leaves them out.</source>
        <translation>Ohne PROVENANCE.json haben seine Modelle weder Größe noch Lizenz und fehlen daher im Katalog.</translation>
    </message>
    <message>
        <source>A receipt is laid out in another way</source>
        <translation>Ein Herkunftsnachweis ist anders aufgebaut</translation>
    </message>
    <message>
        <source>Modwright reads a list called &quot;items&quot;, in which each entry has an &quot;id&quot; and a &quot;file&quot;. Any other receipt may be right for its own tools, so it is left as it is and adds no rows.</source>
        <translation>Modwright liest eine Liste namens &quot;items&quot;, in der jeder Eintrag &quot;id&quot; und &quot;file&quot; hat. Jeder andere Herkunftsnachweis mag für seine Werkzeuge richtig sein; er bleibt unverändert und liefert keine Zeilen.</translation>
    </message>
    <message>
        <source>A value in a receipt cannot be used</source>
        <translation>Ein Wert im Herkunftsnachweis ist unbrauchbar</translation>
    </message>
    <message>
        <source>It has the wrong type, or its key is misspelt, so it is read as absent.</source>
        <translation>Er hat den falschen Typ oder einen falsch geschriebenen Schlüssel und gilt daher als fehlend.</translation>
    </message>
    <message>
        <source>A file is not the one that its receipt describes</source>
        <translation>Eine Datei ist nicht die im Herkunftsnachweis beschriebene</translation>
    </message>
    <message>
        <source>Its SHA-256 differs from the recorded one, so its licence and size may not hold either. No fix changes a hash: restore the file, or accept the new one for that item alone.</source>
        <translation>Ihr SHA-256 weicht vom erfassten ab; auch Lizenz und Größe gelten also womöglich nicht. Keine Korrektur ändert einen Hash: Stellen Sie die Datei wieder her oder akzeptieren Sie die neue für dieses eine Objekt.</translation>
    </message>
    <message>
        <source>An item has no hash</source>
        <translation>Ein Objekt hat keinen Hash</translation>
    </message>
    <message>
        <source>Nothing shows that its file is the one that was licensed.</source>
        <translation>Nichts belegt, dass seine Datei die lizenzierte ist.</translation>
    </message>
    <message>
        <source>No hash covers a model&apos;s texture or buffer</source>
        <translation>Kein Hash deckt Textur oder Buffer eines Modells ab</translation>
    </message>
    <message>
        <source>A model&apos;s hash covers its own file only. Files that it links to are listed under &quot;fileHashes&quot;.</source>
        <translation>Der Hash eines Modells deckt nur dessen eigene Datei ab. Verknüpfte Dateien stehen unter &quot;fileHashes&quot;.</translation>
    </message>
    <message>
        <source>An item has two sizes</source>
        <translation>Ein Objekt hat zwei Größen</translation>
    </message>
    <message>
        <source>One uniform scale turns a model into metres, so it takes exactly one of heightMetres, lengthMetres, typicalHeightMetres and typicalLengthMetres.</source>
        <translation>Eine einheitliche Skalierung rechnet ein Modell in Meter um; es nimmt daher genau eines von heightMetres, lengthMetres, typicalHeightMetres und typicalLengthMetres.</translation>
    </message>
    <message>
        <source>An item has no usable size</source>
        <translation>Ein Objekt hat keine brauchbare Größe</translation>
    </message>
    <message>
        <source>It needs a size of its own, or its pack needs sharedMetresPerUnit. The catalog leaves it out rather than give drawing units.</source>
        <translation>Es braucht eine eigene Größe oder sein Paket sharedMetresPerUnit. Der Katalog lässt es lieber weg, als Zeichnungseinheiten anzugeben.</translation>
    </message>
    <message>
        <source>A typical size does not say where it is from</source>
        <translation>Eine typische Größe nennt ihre Herkunft nicht</translation>
    </message>
    <message>
        <source>A typical size is an estimate, and its typicalNote lets others judge it.</source>
        <translation>Eine typische Größe ist eine Schätzung, und ihre typicalNote lässt andere sie beurteilen.</translation>
    </message>
    <message>
        <source>A size is far from what its kind has</source>
        <translation>Eine Größe ist für ihre Art sehr ungewöhnlich</translation>
    </message>
    <message>
        <source>Usually centimetres were typed as metres, or the item needs a kind of its own. The limits are Modwright&apos;s, and are wide.</source>
        <translation>Meist wurden Zentimeter als Meter eingegeben, oder das Objekt braucht eine eigene Art. Die Grenzen stammen von Modwright und sind weit.</translation>
    </message>
    <message>
        <source>A kind is absent or unknown</source>
        <translation>Eine Art fehlt oder ist unbekannt</translation>
    </message>
    <message>
        <source>The kinds are character, animal, building, furniture, street, vehicle, food and item. A pack names one, and an item may name its own.</source>
        <translation>Die Arten sind character, animal, building, furniture, street, vehicle, food und item. Ein Paket nennt eine, ein Objekt darf eine eigene nennen.</translation>
    </message>
    <message>
        <source>A model has no entry in its pack&apos;s receipt</source>
        <translation>Ein Modell fehlt im Herkunftsnachweis seines Pakets</translation>
    </message>
    <message>
        <source>It ships with no record of its source, and the catalog leaves it out.</source>
        <translation>Es wird ohne Quellenangabe ausgeliefert und fehlt im Katalog.</translation>
    </message>
    <message>
        <source>A pack does not state its licence</source>
        <translation>Ein Paket nennt seine Lizenz nicht</translation>
    </message>
    <message>
        <source>The receipt names it under &quot;license&quot;, and License.txt or any *-License.txt holds the notice.</source>
        <translation>Der Herkunftsnachweis nennt sie unter &quot;license&quot;, und License.txt oder eine *-License.txt enthält den Lizenztext.</translation>
    </message>
    <message>
        <source>A pack does not credit its creator</source>
        <translation>Ein Paket nennt seinen Urheber nicht</translation>
    </message>
    <message>
        <source>The receipt names them under &quot;creator&quot;, and CREDITS.txt holds the attribution.</source>
        <translation>Der Herkunftsnachweis nennt ihn unter &quot;creator&quot;, und CREDITS.txt enthält die Namensnennung.</translation>
    </message>
    <message>
        <source>A receipt does not say that a model is compressed</source>
        <translation>Ein Herkunftsnachweis verschweigt die Kompression eines Modells</translation>
    </message>
    <message>
        <source>Compression changes the creator&apos;s file, and a loader without the decoder refuses it. The basis of its fileLicences entry should say so, unless the receipt names its compressor.</source>
        <translation>Kompression ändert die Datei des Urhebers, und ein Loader ohne Decoder lehnt sie ab. basis im fileLicences-Eintrag sollte das vermerken, sofern der Herkunftsnachweis nicht den Kompressor nennt.</translation>
    </message>
    <message>
        <source>Two items of a pack have the same id</source>
        <translation>Zwei Objekte eines Pakets haben dieselbe ID</translation>
    </message>
    <message>
        <source>Only the first is in the catalog.</source>
        <translation>Nur das erste steht im Katalog.</translation>
    </message>
    <message>
        <source>A pack reuses an item that does not exist</source>
        <translation>Ein Paket verwendet ein Objekt wieder, das nicht existiert</translation>
    </message>
    <message>
        <source>Each entry of &quot;reused&quot; is the id of an item that another pack owns, as in food-a/apple.</source>
        <translation>Jeder Eintrag von &quot;reused&quot; ist die ID eines Objekts aus einem anderen Paket, wie food-a/apple.</translation>
    </message>
    <message>
        <source>Two packs hold the same file</source>
        <translation>Zwei Pakete enthalten dieselbe Datei</translation>
    </message>
    <message>
        <source>A library keeps one copy of each model. One pack owns it, and the others list it under &quot;reused&quot;.</source>
        <translation>Eine Bibliothek hält jedes Modell nur einmal. Es gehört einem Paket, die anderen listen es unter &quot;reused&quot;.</translation>
    </message>
    <message>
        <source>Generated files are out of date</source>
        <translation>Generierte Dateien sind veraltet</translation>
    </message>
    <message>
        <source>catalog.js and the URL modules no longer agree with the receipts and models. This is checked once any of them has been generated.</source>
        <translation>catalog.js und die URL-Module passen nicht mehr zu Herkunftsnachweisen und Modellen. Das wird geprüft, sobald eine davon generiert wurde.</translation>
    </message>
    <message>
        <source>The receipt has format %1, and this Modwright reads only format %2.</source>
        <translation>Der Herkunftsnachweis hat Format %1, dieses Modwright liest aber nur Format %2.</translation>
    </message>
    <message>
        <source>The receipt %1, so it is read-only here and its models are not in the catalog.</source>
        <translation>Der Herkunftsnachweis %1; er ist hier daher schreibgeschützt, und seine Modelle fehlen im Katalog.</translation>
    </message>
    <message>
        <source>Modwright reads {&quot;creator&quot;, &quot;license&quot;, &quot;items&quot;: [{&quot;id&quot;, &quot;file&quot;, &quot;sha256&quot;}]}. To keep this receipt as it is, add the models to a new pack.</source>
        <translation>Modwright liest {&quot;creator&quot;, &quot;license&quot;, &quot;items&quot;: [{&quot;id&quot;, &quot;file&quot;, &quot;sha256&quot;}]}. Soll dieser Herkunftsnachweis so bleiben, fügen Sie die Modelle einem neuen Paket hinzu.</translation>
    </message>
    <message>
        <source>is not a JSON object with an &quot;items&quot; list</source>
        <translation>ist kein JSON-Objekt mit einer Liste &quot;items&quot;</translation>
    </message>
    <message>
        <source>has no list called &quot;items&quot;</source>
        <translation>hat keine Liste namens &quot;items&quot;</translation>
    </message>
    <message>
        <source>gives its items no &quot;file&quot;</source>
        <translation>gibt seinen Objekten kein &quot;file&quot;</translation>
    </message>
    <message>
        <source>gives its items no &quot;id&quot;</source>
        <translation>gibt seinen Objekten keine &quot;id&quot;</translation>
    </message>
    <message>
        <source>gives its items neither an &quot;id&quot; nor a &quot;file&quot;</source>
        <translation>gibt seinen Objekten weder &quot;id&quot; noch &quot;file&quot;</translation>
    </message>
    <message>
        <source>%1 is ignored: the key is spelled %2.</source>
        <translation>%1 wird ignoriert: Der Schlüssel heißt %2.</translation>
    </message>
    <message>
        <source>a list of ids</source>
        <translation>eine Liste von IDs</translation>
    </message>
    <message>
        <source>an object of hashes by file</source>
        <translation>ein Objekt mit Hashes je Datei</translation>
    </message>
    <message>
        <source>an object of licences by file</source>
        <translation>ein Objekt mit Lizenzen je Datei</translation>
    </message>
    <message>
        <source>This item has no &quot;file&quot;, so it is not in the catalog.</source>
        <translation>Dieses Objekt hat kein &quot;file&quot; und fehlt daher im Katalog.</translation>
    </message>
    <message>
        <source>This item needs an &quot;id&quot; without a slash, so it is not in the catalog.</source>
        <translation>Dieses Objekt braucht eine &quot;id&quot; ohne Schrägstrich und fehlt daher im Katalog.</translation>
    </message>
    <message>
        <source>%1 is listed twice, with the same file.</source>
        <translation>%1 ist zweimal mit derselben Datei gelistet.</translation>
    </message>
    <message>
        <source>The id %1 is already that of %2, so %3 is not in the catalog.</source>
        <translation>Die ID %1 gehört schon zu %2; %3 fehlt daher im Katalog.</translation>
    </message>
    <message>
        <source>Give it an id of its own, or remove the entry.</source>
        <translation>Geben Sie ihm eine eigene ID oder entfernen Sie den Eintrag.</translation>
    </message>
    <message>
        <source>a list of words</source>
        <translation>eine Liste von Wörtern</translation>
    </message>
    <message>
        <source>%1 was left out. %2</source>
        <translation>%1 wurde ausgelassen. %2</translation>
    </message>
    <message>
        <source>No size was given, so the pack&apos;s scale holds: one unit is %1 m.</source>
        <translation>Ohne Größenangabe gilt der Maßstab des Pakets: Eine Einheit ist %1 m.</translation>
    </message>
    <message>
        <source>No size was given. The new models join the catalog once they, or their pack, have one.</source>
        <translation>Keine Größe angegeben. Die neuen Modelle kommen in den Katalog, sobald sie oder ihr Paket eine haben.</translation>
    </message>
    <message>
        <source>%1 is already there, as %2.</source>
        <translation>%1 ist schon vorhanden, als %2.</translation>
    </message>
    <message>
        <source>The pack has another file called %1. Replace that item, or choose another pack.</source>
        <translation>Das Paket hat eine andere Datei namens %1. Ersetzen Sie jenes Objekt oder wählen Sie ein anderes Paket.</translation>
    </message>
    <message>
        <source>Adding was cancelled.</source>
        <translation>Das Hinzufügen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>One that exists, or the id of a new one, such as food-a.</source>
        <translation>Ein bestehendes oder die ID eines neuen, etwa food-a.</translation>
    </message>
    <message>
        <source>Who made the models. A new pack needs it.</source>
        <translation>Wer die Modelle erstellt hat. Für ein neues Paket nötig.</translation>
    </message>
    <message>
        <source>As their source states it. It is never assumed.</source>
        <translation>Wie von der Quelle angegeben. Sie wird nie unterstellt.</translation>
    </message>
    <message>
        <source>If unset, the pack&apos;s; a new pack holds items.</source>
        <translation>Ohne Angabe die des Pakets; bei einem neuen Paket Objekt.</translation>
    </message>
    <message>
        <source>The scale that the models share; 1 if they are in metres.</source>
        <translation>Der gemeinsame Maßstab der Modelle; 1, wenn sie in Metern sind.</translation>
    </message>
    <message>
        <source>or height</source>
        <translation>oder Höhe</translation>
    </message>
    <message>
        <source>The real height of each model.</source>
        <translation>Die reale Höhe jedes Modells.</translation>
    </message>
    <message>
        <source>or length</source>
        <translation>oder Länge</translation>
    </message>
    <message>
        <source>The real longest side of each model.</source>
        <translation>Die reale längste Seite jedes Modells.</translation>
    </message>
    <message>
        <source>What the size rests on, if it is only typical.</source>
        <translation>Worauf die Größe beruht, falls sie nur typisch ist.</translation>
    </message>
    <message>
        <source>Words to find them by, with commas between them.</source>
        <translation>Suchbegriffe, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>The download that they came in, if not the source&apos;s name.</source>
        <translation>Der Download, aus dem sie stammen, falls er anders heißt als die Quelle.</translation>
    </message>
    <message>
        <source>The pack is called %1. Spell it exactly so.</source>
        <translation>Das Paket heißt %1. Schreiben Sie es genau so.</translation>
    </message>
    <message>
        <source>Nothing can be added to %1. %2</source>
        <translation>Zu %1 lässt sich nichts hinzufügen. %2</translation>
    </message>
    <message>
        <source>Say which licence the models have. It is never assumed.</source>
        <translation>Geben Sie die Lizenz der Modelle an. Sie wird nie unterstellt.</translation>
    </message>
    <message>
        <source>%1 would be a new pack. Say who the creator of its models is.</source>
        <translation>%1 wäre ein neues Paket. Geben Sie den Urheber seiner Modelle an.</translation>
    </message>
    <message>
        <source>Say who the creator of the models is.</source>
        <translation>Geben Sie den Urheber der Modelle an.</translation>
    </message>
    <message>
        <source>A note on the size needs a scale, a height or a length to go with it.</source>
        <translation>Eine Notiz zur Größe braucht dazu einen Maßstab, eine Höhe oder eine Länge.</translation>
    </message>
    <message>
        <source>Give only one of a scale, a height and a length.</source>
        <translation>Geben Sie nur eines an: Maßstab, Höhe oder Länge.</translation>
    </message>
    <message>
        <source>The pack already has an item with the id %1.</source>
        <translation>Das Paket hat schon ein Objekt mit der ID %1.</translation>
    </message>
    <message>
        <source>The pack %1 reuses %2. Take it out of that pack&apos;s &quot;reused&quot; first.</source>
        <translation>Das Paket %1 verwendet %2 wieder. Entfernen Sie es dort zuerst aus &quot;reused&quot;.</translation>
    </message>
    <message>
        <source>That would overwrite %1, which is not this item&apos;s alone.</source>
        <translation>Das würde %1 überschreiben, was nicht nur diesem Objekt gehört.</translation>
    </message>
    <message>
        <source>Replace the model</source>
        <translation>Modell ersetzen</translation>
    </message>
    <message>
        <source>Puts another file in its place and records its hash. The id, the words and the size stay.</source>
        <translation>Setzt eine andere Datei ein und erfasst ihren Hash. ID, Texte und Größe bleiben.</translation>
    </message>
    <message>
        <source>New file</source>
        <translation>Neue Datei</translation>
    </message>
    <message>
        <source>Of the new file. It is never assumed.</source>
        <translation>Der neuen Datei. Sie wird nie unterstellt.</translation>
    </message>
    <message>
        <source>If unset, it counts as an adaptation of the old model.</source>
        <translation>Ohne Angabe gilt es als Bearbeitung des alten Modells.</translation>
    </message>
    <message>
        <source>The download that it came in, if any.</source>
        <translation>Der Download, aus dem es stammt, falls vorhanden.</translation>
    </message>
    <message>
        <source>%1 is not one model file.</source>
        <translation>%1 ist keine einzelne Modelldatei.</translation>
    </message>
    <message>
        <source>A damaged file cannot be accepted. %1</source>
        <translation>Eine beschädigte Datei lässt sich nicht akzeptieren. %1</translation>
    </message>
    <message>
        <source>The library has errors, so its catalog would be wrong. %1</source>
        <translation>Die Bibliothek hat Fehler, ihr Katalog wäre also falsch. %1</translation>
    </message>
    <message>
        <source>%1 was not written by Modwright. Move it away to have it generated.</source>
        <translation>%1 stammt nicht von Modwright. Verschieben Sie die Datei, damit sie generiert wird.</translation>
    </message>
    <message>
        <source>Accept the changed file</source>
        <translation>Geänderte Datei akzeptieren</translation>
    </message>
    <message>
        <source>Records the hashes of this item&apos;s files as they are now. Do so only if you know who changed them, and that the licence still holds.</source>
        <translation>Erfasst die jetzigen Hashes der Dateien dieses Objekts. Tun Sie das nur, wenn Sie wissen, wer sie geändert hat und dass die Lizenz noch gilt.</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>It becomes the basis of the file&apos;s licence.</source>
        <translation>Wird zur Grundlage der Lizenz der Datei.</translation>
    </message>
    <message>
        <source>Changes the item&apos;s id, also where other packs reuse it. Its file keeps its name.</source>
        <translation>Ändert die ID des Objekts, auch wo andere Pakete es wiederverwenden. Die Datei behält ihren Namen.</translation>
    </message>
    <message>
        <source>Without the pack&apos;s.</source>
        <translation>Ohne die des Pakets.</translation>
    </message>
    <message>
        <source>Remove from the library</source>
        <translation>Aus der Bibliothek entfernen</translation>
    </message>
    <message>
        <source>Removes the entry, the model, and the textures that no other model needs.</source>
        <translation>Entfernt den Eintrag, das Modell und die Texturen, die kein anderes Modell braucht.</translation>
    </message>
    <message>
        <source>Keep the files</source>
        <translation>Dateien behalten</translation>
    </message>
    <message>
        <source>Generate the JavaScript modules</source>
        <translation>JavaScript-Module generieren</translation>
    </message>
    <message>
        <source>Writes catalog.js and the URL modules of the whole library, and removes orphaned ones.</source>
        <translation>Schreibt catalog.js und die URL-Module der ganzen Bibliothek und entfernt verwaiste.</translation>
    </message>
    <message>
        <source>%1 is no folder, zip or model (%2).</source>
        <translation>%1 ist weder Ordner noch Zip noch Modell (%2).</translation>
    </message>
    <message>
        <source>%1 holds no models (%2).</source>
        <translation>%1 enthält keine Modelle (%2).</translation>
    </message>
    <message>
        <source>The texture %1 was not found.</source>
        <translation>Die Textur %1 wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>It cannot be read, or is a link to somewhere else.</source>
        <translation>Die Datei ist nicht lesbar oder ein Link an einen anderen Ort.</translation>
    </message>
    <message>
        <source>a contract, or an object with &quot;use&quot;</source>
        <translation>ein Vertrag oder ein Objekt mit &quot;use&quot;</translation>
    </message>
    <message>
        <source>Copy it into the mod, or pass it as --contract.</source>
        <translation>Kopieren Sie ihn in den Mod oder übergeben Sie ihn mit --contract.</translation>
    </message>
    <message>
        <source>Contracts</source>
        <translation>Verträge</translation>
    </message>
    <message>
        <source>&quot;files&quot; counts from the mod&apos;s root, as in &quot;karts/*.glb&quot;. Use ** to reach into folders.</source>
        <translation>&quot;files&quot; gilt ab dem Stammordner des Mods, wie in &quot;karts/*.glb&quot;. Mit ** erreichen Sie Unterordner.</translation>
    </message>
    <message>
        <source>The contract %1 covers no model, so nothing was held to it.</source>
        <translation>Der Vertrag %1 erfasst kein Modell; nichts wurde an ihm gemessen.</translation>
    </message>
    <message>
        <source>Name it like kart.contract.json, unless modwright.json or --contract names it. %1</source>
        <translation>Benennen Sie ihn wie kart.contract.json, sofern nicht modwright.json oder --contract ihn nennt. %1</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>The models that it covers, from the mod&apos;s root, such as karts/*.glb.</source>
        <translation>Die erfassten Modelle, ab dem Stammordner des Mods, etwa karts/*.glb.</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Width, height and length.</source>
        <translation>Breite, Höhe und Länge.</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Ursprung</translation>
    </message>
    <message>
        <source>Contract</source>
        <translation>Vertrag</translation>
    </message>
    <message>
        <source>Its nodes, materials and hints are edited in the Source tab.</source>
        <translation>Seine Knoten, Materialien und Tipps bearbeiten Sie im Tab Quelle.</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>Verboten</translation>
    </message>
    <message>
        <source>Any of %1, or an extension&apos;s name.</source>
        <translation>Beliebige von %1 oder der Name einer Erweiterung.</translation>
    </message>
    <message>
        <source>Smallest</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 oder mehr</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>genau %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Clause</source>
        <translation>Klausel</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>This contract covers no model yet.</source>
        <translation>Dieser Vertrag erfasst noch kein Modell.</translation>
    </message>
    <message>
        <source>Shown on %1</source>
        <translation>Gezeigt an %1</translation>
    </message>
    <message>
        <source>Names the contract and its file, ID.contract.json.</source>
        <translation>Benennt den Vertrag und seine Datei ID.contract.json.</translation>
    </message>
    <message>
        <source>letters, digits, - and _</source>
        <translation>Buchstaben, Ziffern, - und _</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another id.</source>
        <translation>%1 existiert bereits. Wählen Sie eine andere ID.</translation>
    </message>
    <message>
        <source>Make a contract from this model</source>
        <translation>Vertrag aus diesem Modell erstellen</translation>
    </message>
    <message>
        <source>Drafts a contract that this model keeps, to hold others of its kind to.</source>
        <translation>Entwirft einen Vertrag, den dieses Modell erfüllt, um andere seiner Art daran zu messen.</translation>
    </message>
    <message>
        <source>%1 cannot be read in full, so it is no pattern for others.</source>
        <translation>%1 ist nicht vollständig lesbar und taugt daher nicht als Muster.</translation>
    </message>
    <message>
        <source>A shipped contract to start from: %1.</source>
        <translation>Ein mitgelieferter Vertrag als Ausgangspunkt: %1.</translation>
    </message>
    <message>
        <source>Write a contract, which states what a game needs of its models</source>
        <translation>Einen Vertrag anlegen, der festhält, was ein Spiel von seinen Modellen verlangt</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Change the meshes</source>
        <translation>Meshes ändern</translation>
    </message>
    <message>
        <source>If not, only the top nodes&apos; transforms change.</source>
        <translation>Sonst ändern sich nur die Transformationen der obersten Knoten.</translation>
    </message>
    <message>
        <source>Decompress</source>
        <translation>Dekomprimieren</translation>
    </message>
    <message>
        <source>Undoes meshopt, Draco and quantisation, so that any loader can read the model.</source>
        <translation>Macht meshopt, Draco und Quantisierung rückgängig, damit jeder Loader das Modell lesen kann.</translation>
    </message>
    <message>
        <source>Embed linked files</source>
        <translation>Verknüpfte Dateien einbetten</translation>
    </message>
    <message>
        <source>Copies the textures and buffers that are files of their own into the model. Those files are not deleted.</source>
        <translation>Kopiert Texturen und Buffer aus eigenen Dateien ins Modell. Diese Dateien werden nicht gelöscht.</translation>
    </message>
    <message>
        <source>Add normals</source>
        <translation>Normalen hinzufügen</translation>
    </message>
    <message>
        <source>Works out normals for the meshes that have none.</source>
        <translation>Berechnet Normalen für Meshes, die keine haben.</translation>
    </message>
    <message>
        <source>Smooth below</source>
        <translation>Glätten unter</translation>
    </message>
    <message>
        <source>Edges sharper than this stay hard. 0 is flat.</source>
        <translation>Schärfere Kanten bleiben hart. 0 ist flach.</translation>
    </message>
    <message>
        <source>Replace normals</source>
        <translation>Normalen ersetzen</translation>
    </message>
    <message>
        <source>Also for the meshes that have them.</source>
        <translation>Auch bei Meshes, die welche haben.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Applying the location moves each part&apos;s pivot to the origin, so a wheel no longer turns about its axle.</source>
        <translation>Das Anwenden der Position legt den Pivot jedes Teils in den Ursprung; ein Rad dreht sich dann nicht mehr um seine Achse.</translation>
    </message>
    <message>
        <source>Rotation and scale</source>
        <translation>Rotation und Skalierung</translation>
    </message>
    <message>
        <source>Location, rotation and scale</source>
        <translation>Position, Rotation und Skalierung</translation>
    </message>
    <message>
        <source>Apply transforms</source>
        <translation>Transformationen anwenden</translation>
    </message>
    <message>
        <source>Moves the nodes&apos; transforms into their meshes. Everything stays where it is, and empties, bones and animated nodes keep their poses.</source>
        <translation>Überträgt die Transformationen der Knoten in ihre Meshes. Alles bleibt an seinem Platz; Emptys, Bones und animierte Knoten behalten ihre Posen.</translation>
    </message>
    <message>
        <source>Turn Z-up to Y-up</source>
        <translation>Z-oben zu Y-oben drehen</translation>
    </message>
    <message>
        <source>Stands up a model that was exported with Z up: +Z becomes +Y, and -Y becomes the front, +Z.</source>
        <translation>Richtet ein mit Z oben exportiertes Modell auf: +Z wird +Y, und -Y wird die Vorderseite, +Z.</translation>
    </message>
    <message>
        <source>Rescale</source>
        <translation>Neu skalieren</translation>
    </message>
    <message>
        <source>Scales the model about its origin, with its sockets, colliders and clips. Give one of the three numbers.</source>
        <translation>Skaliert das Modell samt Sockets, Collidern und Clips um seinen Ursprung. Geben Sie eine der drei Zahlen an.</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>0.01 turns centimetres into metres.</source>
        <translation>0.01 macht aus Zentimetern Meter.</translation>
    </message>
    <message>
        <source>What it should measure along Y.</source>
        <translation>Was es entlang Y messen soll.</translation>
    </message>
    <message>
        <source>Longest side</source>
        <translation>Längste Seite</translation>
    </message>
    <message>
        <source>What its longest side should measure.</source>
        <translation>Was seine längste Seite messen soll.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>The middle of its base</source>
        <translation>Mitte der Grundfläche</translation>
    </message>
    <message>
        <source>Its centre</source>
        <translation>Mittelpunkt</translation>
    </message>
    <message>
        <source>Or to the point</source>
        <translation>Oder zum Punkt</translation>
    </message>
    <message>
        <source>In the model as it is now.</source>
        <translation>Im Modell, wie es jetzt ist.</translation>
    </message>
    <message>
        <source>Move the origin</source>
        <translation>Ursprung verschieben</translation>
    </message>
    <message>
        <source>Shifts the whole model so that a point of it lies at 0, 0, 0.</source>
        <translation>Verschiebt das ganze Modell so, dass einer seiner Punkte bei 0, 0, 0 liegt.</translation>
    </message>
    <message>
        <source>There are no meshes to measure.</source>
        <translation>Es gibt keine Meshes zum Messen.</translation>
    </message>
    <message>
        <source>Give one of factor, height and length.</source>
        <translation>Geben Sie eines von factor, height und length an.</translation>
    </message>
    <message>
        <source>The model has no %1 to measure. Give a factor.</source>
        <translation>Am Modell lässt sich %1 nicht messen. Geben Sie einen Faktor an.</translation>
    </message>
    <message>
        <source>The GUID of %1 is not known here. Copy it from the SDK&apos;s Asset Picker.</source>
        <translation>Die GUID von %1 ist hier unbekannt. Kopieren Sie sie aus dem Asset Picker des SDK.</translation>
    </message>
    <message>
        <source>No projectile is called %1. Did you mean %2?</source>
        <translation>Kein Projektil heißt %1. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>%1 is no GUID and no known projectile. A munition&apos;s name works once it is baked.</source>
        <translation>%1 ist weder GUID noch bekanntes Projektil. Der Name einer Munition gilt erst nach dem Bake.</translation>
    </message>
    <message>
        <source>A GUID as 32 hex digits or as a,b,c,d, or the name of a known projectile.</source>
        <translation>Eine GUID als 32 Hexziffern oder als a,b,c,d oder der Name eines bekannten Projektils.</translation>
    </message>
    <message>
        <source>A definition</source>
        <translation>Eine Definition</translation>
    </message>
    <message>
        <source>Mend the line, or restore the file and save it from Unity again.</source>
        <translation>Korrigieren Sie die Zeile, oder stellen Sie die Datei wieder her und speichern Sie sie erneut aus Unity.</translation>
    </message>
    <message>
        <source>%1 lacks the lines for this value. Open and save its file in Unity first.</source>
        <translation>%1 fehlen die Zeilen für diesen Wert. Öffnen und speichern Sie die Datei zuerst in Unity.</translation>
    </message>
    <message>
        <source>Write it as pawn=projectile, each as four integers, with ; between entries.</source>
        <translation>Schreiben Sie es als pawn=projectile, jeweils als vier Ganzzahlen, mit ; zwischen den Einträgen.</translation>
    </message>
    <message>
        <source>The override %1 has no &quot;=&quot;, so the plug-in skips it.</source>
        <translation>Das Override %1 hat kein &quot;=&quot;; das Plug-in überspringt es daher.</translation>
    </message>
    <message>
        <source>%1 The plug-in skips this override.</source>
        <translation>%1 Das Plug-in überspringt dieses Override.</translation>
    </message>
    <message>
        <source>This override&apos;s pawn is all zeros, so it changes nothing.</source>
        <translation>Der Pawn dieses Overrides besteht nur aus Nullen; es ändert daher nichts.</translation>
    </message>
    <message>
        <source>This override&apos;s projectile is all zeros, so it changes nothing.</source>
        <translation>Das Projektil dieses Overrides besteht nur aus Nullen; es ändert daher nichts.</translation>
    </message>
    <message>
        <source>Copy the GUID from the SDK&apos;s Asset Picker.</source>
        <translation>Kopieren Sie die GUID aus dem Asset Picker des SDK.</translation>
    </message>
    <message>
        <source>This override has a GUID in hex, so the plug-in skips it.</source>
        <translation>Dieses Override hat eine hexadezimale GUID; das Plug-in überspringt es daher.</translation>
    </message>
    <message>
        <source>Write it as %1=%2.</source>
        <translation>Schreiben Sie es als %1=%2.</translation>
    </message>
    <message>
        <source>Write it as integers</source>
        <translation>Als Ganzzahlen schreiben</translation>
    </message>
    <message>
        <source>The line has %1 entries, past the limit of %2.</source>
        <translation>Die Zeile hat %1 Einträge, mehr als das Limit von %2.</translation>
    </message>
    <message>
        <source>Overrides %1 and %2 are both for the pawn %3, and the later one wins.</source>
        <translation>Die Overrides %1 und %2 gelten beide für den Pawn %3; das spätere gewinnt.</translation>
    </message>
    <message>
        <source>Keep one of them.</source>
        <translation>Behalten Sie eines davon.</translation>
    </message>
    <message>
        <source>Remove the earlier one</source>
        <translation>Früheres entfernen</translation>
    </message>
    <message>
        <source>The override %1 is not of the form pawn=projectile.</source>
        <translation>Das Override %1 hat nicht die Form pawn=projectile.</translation>
    </message>
    <message>
        <source>Whole line</source>
        <translation>Ganze Zeile</translation>
    </message>
    <message>
        <source>pawn=projectile, with ; between entries. Hex is converted.</source>
        <translation>pawn=projectile, mit ; zwischen den Einträgen. Hex wird umgewandelt.</translation>
    </message>
    <message>
        <source>For pawns that the mod cannot edit.</source>
        <translation>Für Pawns, die der Mod nicht bearbeiten kann.</translation>
    </message>
    <message>
        <source>Add an override</source>
        <translation>Override hinzufügen</translation>
    </message>
    <message>
        <source>Has the plug-in give a pawn another projectile as the game loads.</source>
        <translation>Lässt das Plug-in einem Pawn beim Laden des Spiels ein anderes Projektil geben.</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Override</translation>
    </message>
    <message>
        <source>Override %1</source>
        <translation>Override %1</translation>
    </message>
    <message>
        <source>Remove an override</source>
        <translation>Override entfernen</translation>
    </message>
    <message>
        <source>Takes one entry out of the line.</source>
        <translation>Nimmt einen Eintrag aus der Zeile.</translation>
    </message>
    <message>
        <source>The number of the override shown</source>
        <translation>Die Nummer des gezeigten Overrides</translation>
    </message>
    <message>
        <source>There are no overrides, so every pawn fires its own projectile.</source>
        <translation>Es gibt keine Overrides; jeder Pawn feuert sein eigenes Projektil.</translation>
    </message>
    <message>
        <source>This override names no projectile.</source>
        <translation>Dieses Override nennt kein Projektil.</translation>
    </message>
    <message>
        <source>Fires %1.</source>
        <translation>Feuert %1.</translation>
    </message>
    <message>
        <source>An override takes the pawn&apos;s own GUID, not a name such as %1. Copy it from the SDK&apos;s Asset Picker.</source>
        <translation>Ein Override braucht die GUID des Pawns selbst, keinen Namen wie %1. Kopieren Sie sie aus dem Asset Picker des SDK.</translation>
    </message>
    <message>
        <source>An override with a GUID of zeros changes nothing.</source>
        <translation>Ein Override mit einer GUID aus Nullen ändert nichts.</translation>
    </message>
    <message>
        <source>Firing</source>
        <translation>Feuern</translation>
    </message>
    <message>
        <source>Ranged weapon</source>
        <translation>Fernwaffe</translation>
    </message>
    <message>
        <source>Multi-kill</source>
        <translation>Multi-Kill</translation>
    </message>
    <message>
        <source>Gives one wave, but no projectile flies.</source>
        <translation>Ergibt eine Welle, aber kein Projektil fliegt.</translation>
    </message>
    <message>
        <source>Second projectile</source>
        <translation>Zweites Projektil</translation>
    </message>
    <message>
        <source>What the game does with it is not known.</source>
        <translation>Was das Spiel damit tut, ist unbekannt.</translation>
    </message>
    <message>
        <source>It fires nothing.</source>
        <translation>Er feuert nichts ab.</translation>
    </message>
    <message>
        <source>No other pawn of the mod fires it.</source>
        <translation>Kein anderer Pawn des Mods feuert es ab.</translation>
    </message>
    <message>
        <source>One other pawn fires it, and a change here leaves that one alone.</source>
        <translation>Ein anderer Pawn feuert es ab; eine Änderung hier betrifft ihn nicht.</translation>
    </message>
    <message>
        <source>%1 other pawns fire it, and a change here leaves them alone.</source>
        <translation>%1 andere Pawns feuern es ab; eine Änderung hier betrifft sie nicht.</translation>
    </message>
    <message>
        <source>GUID</source>
        <translation>GUID</translation>
    </message>
    <message>
        <source>Spawn weight</source>
        <translation>Spawn-Gewicht</translation>
    </message>
    <message>
        <source>How often it fills a slot, against the unit&apos;s other pawns. 0 is never.</source>
        <translation>Wie oft er im Vergleich zu den anderen Pawns der Einheit einen Slot füllt. 0 heißt nie.</translation>
    </message>
    <message>
        <source>SpawnWeight must be a whole number.</source>
        <translation>SpawnWeight muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>Mounts</source>
        <translation>Reittiere</translation>
    </message>
    <message>
        <source>Pawns</source>
        <translation>Pawns</translation>
    </message>
    <message>
        <source>The %1 of %2 is %3, but a, b, c and d must each be a signed 32-bit integer.</source>
        <translation>%1 von %2 ist %3, aber a, b, c und d müssen je eine 32-Bit-Ganzzahl mit Vorzeichen sein.</translation>
    </message>
    <message>
        <source>Set it again, from either form of the GUID.</source>
        <translation>Setzen Sie es neu, mit einer der beiden GUID-Formen.</translation>
    </message>
    <message>
        <source>%1 has ForceRangedMultiKill, so it kills at once and no projectile flies.</source>
        <translation>%1 hat ForceRangedMultiKill und tötet daher sofort, ohne dass ein Projektil fliegt.</translation>
    </message>
    <message>
        <source>Turn it off. For one wave, use a single-pawn unit instead.</source>
        <translation>Schalten Sie es aus. Nutzen Sie für eine einzige Welle eine Einheit mit nur einem Pawn.</translation>
    </message>
    <message>
        <source>Turn it off</source>
        <translation>Ausschalten</translation>
    </message>
    <message>
        <source>%1 has no ranged weapon, so it may never fire its projectile.</source>
        <translation>%1 hat keine Fernwaffe und feuert sein Projektil womöglich nie ab.</translation>
    </message>
    <message>
        <source>Nearly every pawn with a projectile has HasRangeWeapon on.</source>
        <translation>Bei fast jedem Pawn mit Projektil ist HasRangeWeapon eingeschaltet.</translation>
    </message>
    <message>
        <source>Turn it on</source>
        <translation>Einschalten</translation>
    </message>
    <message>
        <source>%1 has a ranged weapon but no Projectile, so it fires nothing.</source>
        <translation>%1 hat eine Fernwaffe, aber kein Projectile, und feuert daher nichts ab.</translation>
    </message>
    <message>
        <source>Set its Projectile, unless it is meant to hold its fire.</source>
        <translation>Setzen Sie sein Projectile, sofern er feuern soll.</translation>
    </message>
    <message>
        <source>%1 has a ranged weapon but only a SecondProjectile, whose use is not known.</source>
        <translation>%1 hat eine Fernwaffe, aber nur ein SecondProjectile, dessen Zweck unbekannt ist.</translation>
    </message>
    <message>
        <source>%1 by %2: %3, %4</source>
        <translation>%1 durch %2: %3, %4</translation>
    </message>
    <message>
        <source>1 kill</source>
        <translation>1 Kill</translation>
    </message>
    <message>
        <source>%1 kills</source>
        <translation>%1 Kills</translation>
    </message>
    <message>
        <source>1 pawn</source>
        <translation>1 Pawn</translation>
    </message>
    <message>
        <source>%1 pawns</source>
        <translation>%1 Pawns</translation>
    </message>
    <message>
        <source>1 wave</source>
        <translation>1 Welle</translation>
    </message>
    <message>
        <source>%1 waves</source>
        <translation>%1 Wellen</translation>
    </message>
    <message>
        <source>1 projectile</source>
        <translation>1 Projektil</translation>
    </message>
    <message>
        <source>%1 projectiles</source>
        <translation>%1 Projektile</translation>
    </message>
    <message>
        <source>Multi-kill gives one wave, but no projectile flies.</source>
        <translation>Multi-Kill ergibt eine Welle, aber kein Projektil fliegt.</translation>
    </message>
    <message>
        <source>No unit is found, so the squad&apos;s size is assumed.</source>
        <translation>Keine Einheit gefunden; die Truppgröße ist daher angenommen.</translation>
    </message>
    <message>
        <source>%1 is not in the mod, so the squad&apos;s size is assumed.</source>
        <translation>%1 ist nicht im Mod; die Truppgröße ist daher angenommen.</translation>
    </message>
    <message>
        <source>The squad is mixed: by spawn weight, about %1 of its %2 pawns fire.</source>
        <translation>Der Trupp ist gemischt: Nach Spawn-Gewicht feuern etwa %1 seiner %2 Pawns.</translation>
    </message>
    <message>
        <source>For one projectile a shot, base the unit on a single-pawn vehicle.</source>
        <translation>Für ein Projektil je Schuss nehmen Sie ein Fahrzeug mit nur einem Pawn als Basis der Einheit.</translation>
    </message>
    <message>
        <source>it has a byte that is not UTF-8 text</source>
        <translation>ein Byte ist kein UTF-8-Text</translation>
    </message>
    <message>
        <source>it is indented with a tab, where YAML takes only spaces</source>
        <translation>es ist mit Tabulator eingerückt, YAML erlaubt aber nur Leerzeichen</translation>
    </message>
    <message>
        <source>it is nested past the limit of %1 levels</source>
        <translation>es ist tiefer als das Limit von %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>each number must be a whole one from -2147483648 to 2147483647</source>
        <translation>jede Zahl muss eine ganze von -2147483648 bis 2147483647 sein</translation>
    </message>
    <message>
        <source>it has %1 numbers instead of 4</source>
        <translation>es sind %1 Zahlen statt 4</translation>
    </message>
    <message>
        <source>its hex digits must have no dashes</source>
        <translation>die Hexziffern dürfen keine Bindestriche enthalten</translation>
    </message>
    <message>
        <source>it must be 32 hex digits, or four integers as a,b,c,d</source>
        <translation>verlangt sind 32 Hexziffern oder vier Ganzzahlen als a,b,c,d</translation>
    </message>
    <message>
        <source>%1 is not a GUID: %2.</source>
        <translation>%1 ist keine GUID: %2.</translation>
    </message>
    <message>
        <source>%1 does not look like a GUID that Unity made, so the game may find nothing for it.</source>
        <translation>%1 sieht nicht nach einer von Unity erzeugten GUID aus; das Spiel findet dazu womöglich nichts.</translation>
    </message>
    <message>
        <source>Copy it again from the Asset Picker or the asset&apos;s .meta file.</source>
        <translation>Kopieren Sie sie erneut aus dem Asset Picker oder der .meta-Datei des Assets.</translation>
    </message>
    <message>
        <source>The model has no triangles.</source>
        <translation>Das Modell hat keine Dreiecke.</translation>
    </message>
    <message>
        <source>The model has no UVs, so it cannot choose a region of the atlas</source>
        <translation>Das Modell hat keine UVs und kann daher keinen Bereich des Atlas wählen</translation>
    </message>
    <message>
        <source>Samples u %1 to %2, v %3 to %4 of the atlas</source>
        <translation>Nutzt u %1 bis %2, v %3 bis %4 des Atlas</translation>
    </message>
    <message>
        <source>Copy it from Projectile_%1.asset.meta, or remove it.</source>
        <translation>Kopieren Sie sie aus Projectile_%1.asset.meta oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>The baked GUID is all zeros, so it cannot be wired.</source>
        <translation>Die Bake-GUID besteht nur aus Nullen und lässt sich daher nicht zuweisen.</translation>
    </message>
    <message>
        <source>No pawn definitions were found with the recipe, so its pawns cannot be wired here.</source>
        <translation>Beim Rezept wurden keine Pawn-Definitionen gefunden; seinen Pawns lässt sich hier daher nichts zuweisen.</translation>
    </message>
    <message>
        <source>Open the folder that holds both. A pawn of the base game takes an override in the plug-in&apos;s config.</source>
        <translation>Öffnen Sie den Ordner, der beides enthält. Ein Pawn des Basisspiels braucht ein Override in der Konfiguration des Plug-ins.</translation>
    </message>
    <message>
        <source>The pawn %1 is not in this mod, so it cannot be wired here.</source>
        <translation>Der Pawn %1 ist nicht in diesem Mod; ihm lässt sich hier daher nichts zuweisen.</translation>
    </message>
    <message>
        <source>If it is the base game&apos;s, give it an override in the plug-in&apos;s config.</source>
        <translation>Gehört er zum Basisspiel, geben Sie ihm ein Override in der Konfiguration des Plug-ins.</translation>
    </message>
    <message>
        <source>Did you mean %1? %2</source>
        <translation>Meinten Sie %1? %2</translation>
    </message>
    <message>
        <source>Use that pawn</source>
        <translation>Diesen Pawn nehmen</translation>
    </message>
    <message>
        <source>%1 stands in a squad of %2, so %3 kills take %4 waves and %5 projectiles.</source>
        <translation>%1 steht in einem Trupp von %2; %3 Kills brauchen daher %4 Wellen und %5 Projektile.</translation>
    </message>
    <message>
        <source>For one projectile a shot, base the unit on a single-pawn vehicle, whose attacks kill fewer.</source>
        <translation>Für ein Projektil je Schuss nehmen Sie als Basis der Einheit ein Fahrzeug mit nur einem Pawn, dessen Angriffe weniger töten.</translation>
    </message>
    <message>
        <source>It fires once for each kill; no pawn setting changes that.</source>
        <translation>Er feuert einmal je Kill; keine Pawn-Einstellung ändert das.</translation>
    </message>
    <message>
        <source>%1 has a spawn weight of 0, so it never appears to fire this munition.</source>
        <translation>%1 hat ein Spawn-Gewicht von 0 und erscheint daher nie, um diese Munition abzufeuern.</translation>
    </message>
    <message>
        <source>The default weight is 10.</source>
        <translation>Das Standardgewicht ist 10.</translation>
    </message>
    <message>
        <source>%1 is baked, but %2 still fires nothing.</source>
        <translation>%1 ist gebacken, aber %2 feuert nichts ab.</translation>
    </message>
    <message>
        <source>%1 is baked, but %2 still fires %3.</source>
        <translation>%1 ist gebacken, aber %2 feuert stattdessen %3 ab.</translation>
    </message>
    <message>
        <source>Wire the recipe&apos;s pawns, then rebuild the mod.</source>
        <translation>Weisen Sie sie den Pawns des Rezepts zu und bauen Sie den Mod neu.</translation>
    </message>
    <message>
        <source>Wire it</source>
        <translation>Zuweisen</translation>
    </message>
    <message>
        <source>The Lab cannot bake without a trail donor.</source>
        <translation>Ohne Spurspender kann das Lab nicht backen.</translation>
    </message>
    <message>
        <source>The Lab ignores it, and keeps the trail donor&apos;s impacts.</source>
        <translation>Das Lab ignoriert ihn und behält die Einschläge des Spurspenders.</translation>
    </message>
    <message>
        <source>The donor&apos;s GUID is all zeros, which means no asset. %1</source>
        <translation>Die GUID des Spenders besteht nur aus Nullen, bezeichnet also kein Asset. %1</translation>
    </message>
    <message>
        <source>Copy it from the SDK&apos;s Asset Picker, or give a known donor&apos;s name.</source>
        <translation>Kopieren Sie sie aus dem Asset Picker des SDK oder nennen Sie einen bekannten Spender.</translation>
    </message>
    <message>
        <source>%1 draws its trail as a sprite, so the mesh would be invisible and the Lab refuses it.</source>
        <translation>%1 zeichnet seine Spur als Sprite; das Mesh wäre unsichtbar, und das Lab lehnt ihn ab.</translation>
    </message>
    <message>
        <source>%1 has no trail to put the mesh on, so the Lab refuses it.</source>
        <translation>%1 hat keine Spur für das Mesh; das Lab lehnt ihn daher ab.</translation>
    </message>
    <message>
        <source>Use ThrownSpear for the trail, and %1 as the impact donor.</source>
        <translation>Nehmen Sie ThrownSpear für die Spur und %1 als Einschlagspender.</translation>
    </message>
    <message>
        <source>Fly on ThrownSpear</source>
        <translation>Mit ThrownSpear fliegen</translation>
    </message>
    <message>
        <source>The GUID of %1 is not known here, and the Lab asks for it.</source>
        <translation>Die GUID von %1 ist hier unbekannt, das Lab fragt aber danach.</translation>
    </message>
    <message>
        <source>Copy it from the SDK&apos;s Asset Picker, and add it to the donor.</source>
        <translation>Kopieren Sie sie aus dem Asset Picker des SDK und tragen Sie sie beim Spender ein.</translation>
    </message>
    <message>
        <source>Whether %1 draws a mesh is not known; most of the game&apos;s projectiles do not.</source>
        <translation>Ob %1 ein Mesh zeichnet, ist unbekannt; die meisten Projektile des Spiels tun es nicht.</translation>
    </message>
    <message>
        <source>Dump it in the Lab, and paste the text to add it as a donor.</source>
        <translation>Erzeugen Sie im Lab einen Dump und fügen Sie den Text ein, um es als Spender aufzunehmen.</translation>
    </message>
    <message>
        <source>At a speed of %1, the munition lands before anyone sees it.</source>
        <translation>Bei Tempo %1 schlägt die Munition ein, bevor jemand sie sieht.</translation>
    </message>
    <message>
        <source>The munition keeps its donor&apos;s speed of %1, and lands before anyone sees it.</source>
        <translation>Die Munition behält das Tempo %1 ihres Spenders und schlägt ein, bevor jemand sie sieht.</translation>
    </message>
    <message>
        <source>Set a speed of 12 to 20, or 1 to 4 for a short flight.</source>
        <translation>Setzen Sie ein Tempo von 12 bis 20, bei kurzem Flug 1 bis 4.</translation>
    </message>
    <message>
        <source>Slow it to 15</source>
        <translation>Auf 15 bremsen</translation>
    </message>
    <message>
        <source>The tint %1 changes nothing, since the mesh wears the donor&apos;s atlas.</source>
        <translation>Die Tönung %1 ändert nichts, da das Mesh den Atlas des Spenders trägt.</translation>
    </message>
    <message>
        <source>Move the model&apos;s UVs onto another region of the atlas instead.</source>
        <translation>Verschieben Sie stattdessen die UVs des Modells auf einen anderen Bereich des Atlas.</translation>
    </message>
    <message>
        <source>Remove the tint</source>
        <translation>Tönung entfernen</translation>
    </message>
    <message>
        <source>It has no name.</source>
        <translation>Er hat keinen Namen.</translation>
    </message>
    <message>
        <source>Its verdict must be mesh, sprite or none.</source>
        <translation>Sein Urteil muss mesh, sprite oder none sein.</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Mesh</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>No trail</source>
        <translation>Keine Spur</translation>
    </message>
    <message>
        <source>This donor is ignored. %1</source>
        <translation>Dieser Spender wird ignoriert. %1</translation>
    </message>
    <message>
        <source>Donors are kept in modwright.json, which cannot be read.</source>
        <translation>Spender stehen in modwright.json, die nicht lesbar ist.</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>Launch flash</source>
        <translation>Abschussblitz</translation>
    </message>
    <message>
        <source>Surface %1</source>
        <translation>Oberfläche %1</translation>
    </message>
    <message>
        <source>Any other</source>
        <translation>Alle anderen</translation>
    </message>
    <message>
        <source>The text is past the limit of %1 characters.</source>
        <translation>Der Text überschreitet das Limit von %1 Zeichen.</translation>
    </message>
    <message>
        <source>This is not the whole of the Lab&apos;s Dump text: it lacks the line that starts with %1.</source>
        <translation>Dies ist nicht der ganze Dump-Text des Labs: Es fehlt die Zeile, die mit %1 beginnt.</translation>
    </message>
    <message>
        <source>leave it empty</source>
        <translation>leer lassen</translation>
    </message>
    <message>
        <source>%1: copy its GUID from the Asset Picker</source>
        <translation>%1: GUID aus dem Asset Picker kopieren</translation>
    </message>
    <message>
        <source>write the prepared model first</source>
        <translation>zuerst Schritt 1</translation>
    </message>
    <message>
        <source>Resource name</source>
        <translation>Resource name</translation>
    </message>
    <message>
        <source>Rotation offset</source>
        <translation>Rotationsversatz</translation>
    </message>
    <message>
        <source>Import angles</source>
        <translation>Importwinkel</translation>
    </message>
    <message>
        <source>Position offset</source>
        <translation>Positionsversatz</translation>
    </message>
    <message>
        <source>already reduced</source>
        <translation>bereits reduziert</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>the donor&apos;s</source>
        <translation>wie der Spender</translation>
    </message>
    <message>
        <source>In the SDK, open Tools &gt; HAF &gt; Projectile Lab, enter these, and bake:</source>
        <translation>Öffnen Sie im SDK Tools &gt; HAF &gt; Projectile Lab, tragen Sie dies ein und backen Sie:</translation>
    </message>
    <message>
        <source>The form lacks these, so after each bake set them on %1:</source>
        <translation>Dies fehlt im Formular; setzen Sie es nach jedem Bake an %1:</translation>
    </message>
    <message>
        <source>Then wire the pawns, which takes the GUID from %1.meta, and rebuild the mod.</source>
        <translation>Weisen Sie dann die Pawns zu, wobei die GUID aus %1.meta kommt, und bauen Sie den Mod neu.</translation>
    </message>
    <message>
        <source>Nothing was prepared. %1</source>
        <translation>Nichts wurde vorbereitet. %1</translation>
    </message>
    <message>
        <source>The recipe&apos;s model is called %1, as the result would be. Rename it.</source>
        <translation>Das Modell des Rezepts heißt %1, wie auch das Ergebnis hieße. Benennen Sie es um.</translation>
    </message>
    <message>
        <source>The import angles have X = %1°, at Unity&apos;s gimbal pole, where a small change flips the mesh.</source>
        <translation>Die Importwinkel haben X = %1°, an Unitys Gimbal-Pol, wo eine kleine Änderung das Mesh umkippt.</translation>
    </message>
    <message>
        <source>Move a quarter turn into the rotation offset; the mesh then flies the same way.</source>
        <translation>Verlegen Sie eine Vierteldrehung in den Rotationsversatz; das Mesh fliegt dann genauso.</translation>
    </message>
    <message>
        <source>Move off the pole</source>
        <translation>Vom Pol wegdrehen</translation>
    </message>
    <message>
        <source>These are also the angles that apply if a bundle loses them, so the mesh flies the same in both cases. If that is why you chose them, leave them exactly so.</source>
        <translation>Diese Winkel gelten auch, wenn ein Bundle sie verliert; das Mesh fliegt also in beiden Fällen gleich. Haben Sie sie deshalb gewählt, lassen Sie sie genau so.</translation>
    </message>
    <message>
        <source>The mesh is %1 tall but %2 long in the direction of flight, so it flies upright.</source>
        <translation>Das Mesh ist %1 hoch, in Flugrichtung aber %2 lang; es fliegt daher aufrecht.</translation>
    </message>
    <message>
        <source>The mesh is %1 wide but %2 long in the direction of flight, so it flies sideways.</source>
        <translation>Das Mesh ist %1 breit, in Flugrichtung aber %2 lang; es fliegt daher quer.</translation>
    </message>
    <message>
        <source>Aim it: click its nose, then its top.</source>
        <translation>Richten Sie es aus: Klicken Sie auf seine Nase, dann auf seine Oberseite.</translation>
    </message>
    <message>
        <source>Turn it lengthwise</source>
        <translation>Längs drehen</translation>
    </message>
    <message>
        <source>The model cannot be reduced below %1 triangles, which is over its target of %2.</source>
        <translation>Das Modell lässt sich nicht unter %1 Dreiecke reduzieren, was über dem Ziel von %2 liegt.</translation>
    </message>
    <message>
        <source>Join or delete its small parts, or raise the target.</source>
        <translation>Vereinen oder löschen Sie kleine Teile oder erhöhen Sie das Ziel.</translation>
    </message>
    <message>
        <source>The mesh has %1 triangles, and the Lab advises at most %2.</source>
        <translation>Das Mesh hat %1 Dreiecke; das Lab rät zu höchstens %2.</translation>
    </message>
    <message>
        <source>Lower the triangle target.</source>
        <translation>Senken Sie das Dreiecksziel.</translation>
    </message>
    <message>
        <source>Reduce to 3000</source>
        <translation>Auf 3000 reduzieren</translation>
    </message>
    <message>
        <source>The model has no UVs, so it cannot choose its colours from the donor&apos;s atlas.</source>
        <translation>Das Modell hat keine UVs und kann daher keine Farben aus dem Atlas des Spenders wählen.</translation>
    </message>
    <message>
        <source>Unwrap it, and move its UVs onto the region that you want.</source>
        <translation>Wickeln Sie es ab und schieben Sie die UVs auf den gewünschten Bereich.</translation>
    </message>
    <message>
        <source>The UVs reach to %1, %2 after the bake&apos;s shift, past the atlas&apos;s edge at 1.</source>
        <translation>Die UVs reichen nach der Verschiebung durch den Bake bis %1, %2, über den Atlasrand bei 1 hinaus.</translation>
    </message>
    <message>
        <source>Move and scale them into one tile.</source>
        <translation>Verschieben und skalieren Sie sie in eine Kachel.</translation>
    </message>
    <message>
        <source>%1 lies outside the mod, so it was not read.</source>
        <translation>%1 liegt außerhalb des Mods und wurde daher nicht gelesen.</translation>
    </message>
    <message>
        <source>Move it beside the recipe, or put a modwright.json in a folder above both.</source>
        <translation>Legen Sie die Datei neben das Rezept oder eine modwright.json in einen Ordner über beiden.</translation>
    </message>
    <message>
        <source>The atlas %1 cannot be read, so the preview goes without.</source>
        <translation>Der Atlas %1 ist nicht lesbar; die Vorschau kommt ohne ihn aus.</translation>
    </message>
    <message>
        <source>Save it as PNG or JPEG.</source>
        <translation>Speichern Sie ihn als PNG oder JPEG.</translation>
    </message>
    <message>
        <source>Export it again with its meshes.</source>
        <translation>Exportieren Sie es neu samt seinen Meshes.</translation>
    </message>
    <message>
        <source>A direction in the model&apos;s own axes.</source>
        <translation>Eine Richtung in den Achsen des Modells.</translation>
    </message>
    <message>
        <source>Aim by directions</source>
        <translation>Nach Richtungen ausrichten</translation>
    </message>
    <message>
        <source>Solves the angles that make the model fly nose first, with its top up.</source>
        <translation>Berechnet die Winkel, mit denen das Modell mit der Nase voran und der Oberseite nach oben fliegt.</translation>
    </message>
    <message>
        <source>Nose</source>
        <translation>Nase</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Import angles are</source>
        <translation>Importwinkel sind</translation>
    </message>
    <message>
        <source>Solving for lost gives angles that hold in both cases, but lie at the gimbal pole.</source>
        <translation>Die Berechnung für verlorene ergibt Winkel, die in beiden Fällen gelten, aber am Gimbal-Pol liegen.</translation>
    </message>
    <message>
        <source>Honoured</source>
        <translation>Wirksam</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Centre on the flight path</source>
        <translation>Auf Flugbahn zentrieren</translation>
    </message>
    <message>
        <source>Sets the position offset that undoes the bake&apos;s shift of the pivot.</source>
        <translation>Setzt den Positionsversatz, der die Pivot-Verschiebung des Bakes aufhebt.</translation>
    </message>
    <message>
        <source>%1 is not a PNG or JPEG image of at most 128 MB.</source>
        <translation>%1 ist kein PNG- oder JPEG-Bild mit höchstens 128 MB.</translation>
    </message>
    <message>
        <source>Another %1 lies beside the recipe already. Rename one of them.</source>
        <translation>Neben dem Rezept liegt schon eine andere Datei %1. Benennen Sie eine davon um.</translation>
    </message>
    <message>
        <source>Preview with an atlas</source>
        <translation>Vorschau mit Atlas</translation>
    </message>
    <message>
        <source>Copies an image of the donor&apos;s atlas beside the recipe, for the preview.</source>
        <translation>Kopiert für die Vorschau ein Bild des Spender-Atlas neben das Rezept.</translation>
    </message>
    <message>
        <source>%1 belongs to another file of the bake, which no pawn can fire. Choose Projectile_%2.asset.meta.</source>
        <translation>%1 gehört zu einer anderen Datei des Bakes, die kein Pawn abfeuern kann. Wählen Sie Projectile_%2.asset.meta.</translation>
    </message>
    <message>
        <source>%1 has no &quot;guid:&quot; line. Choose the .meta file beside the asset.</source>
        <translation>%1 hat keine Zeile &quot;guid:&quot;. Wählen Sie die .meta-Datei neben dem Asset.</translation>
    </message>
    <message>
        <source>Projectile_%1.asset.meta is not in the mod. Bake first, or give that file or its GUID.</source>
        <translation>Projectile_%1.asset.meta ist nicht im Mod. Backen Sie zuerst oder geben Sie diese Datei oder ihre GUID an.</translation>
    </message>
    <message>
        <source>A GUID of zeros would leave the pawns firing nothing.</source>
        <translation>Mit einer GUID aus Nullen würden die Pawns nichts abfeuern.</translation>
    </message>
    <message>
        <source>The mod&apos;s Projectile_%1.asset.meta gives another GUID, %2. If that bake is out of date, replace or remove the file first.</source>
        <translation>Projectile_%1.asset.meta im Mod nennt eine andere GUID, %2. Ist dieser Bake veraltet, ersetzen oder entfernen Sie zuerst die Datei.</translation>
    </message>
    <message>
        <source>The recipe lists no pawn of this mod. Those of the base game take an override.</source>
        <translation>Das Rezept listet keinen Pawn dieses Mods. Die des Basisspiels brauchen ein Override.</translation>
    </message>
    <message>
        <source>Wire the pawns</source>
        <translation>Pawns zuweisen</translation>
    </message>
    <message>
        <source>Points the Projectile of every pawn in the recipe at the baked munition.</source>
        <translation>Setzt das Projectile jedes Pawns im Rezept auf die gebackene Munition.</translation>
    </message>
    <message>
        <source>Baked GUID</source>
        <translation>Bake-GUID</translation>
    </message>
    <message>
        <source>Taken from Projectile_%1.asset.meta where the mod has it.</source>
        <translation>Kommt aus Projectile_%1.asset.meta, falls im Mod vorhanden.</translation>
    </message>
    <message>
        <source>Or a .meta file</source>
        <translation>Oder .meta-Datei</translation>
    </message>
    <message>
        <source>For a bake in a Unity project elsewhere.</source>
        <translation>Für einen Bake in einem Unity-Projekt an anderem Ort.</translation>
    </message>
    <message>
        <source>The donor&apos;s own, from the SDK&apos;s Asset Picker, in either form.</source>
        <translation>Die des Spenders selbst, aus dem Asset Picker des SDK, in einer der beiden Formen.</translation>
    </message>
    <message>
        <source>A GUID of zeros means no asset.</source>
        <translation>Eine GUID aus Nullen bedeutet kein Asset.</translation>
    </message>
    <message>
        <source>Add a donor from Dump text</source>
        <translation>Spender aus Dump-Text hinzufügen</translation>
    </message>
    <message>
        <source>Reads a donor&apos;s verdict, speed and effects from what the Lab&apos;s Dump button prints.</source>
        <translation>Liest Urteil, Tempo und Effekte eines Spenders aus der Ausgabe der Schaltfläche Dump im Lab.</translation>
    </message>
    <message>
        <source>Dump text</source>
        <translation>Dump-Text</translation>
    </message>
    <message>
        <source>All of it, from VERDICT on.</source>
        <translation>Vollständig, ab VERDICT.</translation>
    </message>
    <message>
        <source>Edit a donor</source>
        <translation>Spender bearbeiten</translation>
    </message>
    <message>
        <source>Changes a donor, or adds one under a new name. It is kept in the mod&apos;s modwright.json.</source>
        <translation>Ändert einen Spender oder legt einen unter neuem Namen an. Er steht in modwright.json des Mods.</translation>
    </message>
    <message>
        <source>As recipes call it.</source>
        <translation>Wie Rezepte ihn nennen.</translation>
    </message>
    <message>
        <source>Tumbles</source>
        <translation>Taumelt</translation>
    </message>
    <message>
        <source>A new donor needs a verdict: mesh, sprite or none.</source>
        <translation>Ein neuer Spender braucht ein Urteil: mesh, sprite oder none.</translation>
    </message>
    <message>
        <source>%2: %3.</source>
        <translation>%2: %3.</translation>
    </message>
    <message>
        <source>%1 %2: %3.</source>
        <translation>%1 %2: %3.</translation>
    </message>
    <message>
        <source>The nose and the top must be two directions that are not in line.</source>
        <translation>Nase und Oberseite müssen zwei Richtungen sein, die nicht auf einer Linie liegen.</translation>
    </message>
    <message>
        <source>%1 has format %2, and this Modwright reads only format 1.</source>
        <translation>%1 hat Format %2, dieses Modwright liest aber nur Format 1.</translation>
    </message>
    <message>
        <source>A recipe must be a JSON object.</source>
        <translation>Ein Rezept muss ein JSON-Objekt sein.</translation>
    </message>
    <message>
        <source>&quot;modwright new munition&quot; writes one to start from.</source>
        <translation>&quot;modwright new munition&quot; schreibt eines als Ausgangspunkt.</translation>
    </message>
    <message>
        <source>%1 is no key of a recipe, so it has no effect.</source>
        <translation>%1 ist kein Schlüssel eines Rezepts und daher wirkungslos.</translation>
    </message>
    <message>
        <source>The recipe has no %1.</source>
        <translation>Dem Rezept fehlt %1.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 ist %2.</translation>
    </message>
    <message>
        <source>It must be %1.</source>
        <translation>Verlangt: %1.</translation>
    </message>
    <message>
        <source>The bake writes Projectile_&lt;name&gt;.asset. The default is the recipe&apos;s own name.</source>
        <translation>Der Bake schreibt Projectile_&lt;name&gt;.asset. Standard ist der Name des Rezepts.</translation>
    </message>
    <message>
        <source>made of letters, digits, _ and -</source>
        <translation>ein Name aus Buchstaben, Ziffern, _ und -</translation>
    </message>
    <message>
        <source>A GLB or glTF file, relative to the recipe.</source>
        <translation>Eine GLB- oder glTF-Datei, relativ zum Rezept.</translation>
    </message>
    <message>
        <source>the path of a GLB or glTF file; &quot;modwright import&quot; converts others</source>
        <translation>der Pfad einer GLB- oder glTF-Datei; &quot;modwright import&quot; wandelt andere um</translation>
    </message>
    <message>
        <source>The longest side. The Lab advises 0.8 to 1.2.</source>
        <translation>Die längste Seite. Das Lab rät zu 0.8 bis 1.2.</translation>
    </message>
    <message>
        <source>Triangle target</source>
        <translation>Dreiecksziel</translation>
    </message>
    <message>
        <source>The Lab advises 2,000 to 4,000. 0 keeps them all.</source>
        <translation>Das Lab rät zu 2000 bis 4000. 0 behält alle.</translation>
    </message>
    <message>
        <source>Atlas image</source>
        <translation>Atlasbild</translation>
    </message>
    <message>
        <source>The donor&apos;s atlas as PNG or JPEG, relative to the recipe. Only for the preview.</source>
        <translation>Der Atlas des Spenders als PNG oder JPEG, relativ zum Rezept. Nur für die Vorschau.</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>In Unity&apos;s axes and order: Z, then X, then Y.</source>
        <translation>In Unitys Achsen und Reihenfolge: Z, dann X, dann Y.</translation>
    </message>
    <message>
        <source>Baked into the mesh, after its longest side is turned onto Y.</source>
        <translation>Wird ins Mesh gebacken, nachdem dessen längste Seite auf Y gedreht ist.</translation>
    </message>
    <message>
        <source>Applied as the game draws, so a change needs no new bake. Keep X away from ±90.</source>
        <translation>Wirkt beim Zeichnen im Spiel; eine Änderung braucht keinen neuen Bake. Halten Sie X fern von ±90.</translation>
    </message>
    <message>
        <source>Added after the bake has moved the mesh&apos;s lowest Z to 0.</source>
        <translation>Wird addiert, nachdem der Bake das kleinste Z des Meshes auf 0 gelegt hat.</translation>
    </message>
    <message>
        <source>Trail donor</source>
        <translation>Spurspender</translation>
    </message>
    <message>
        <source>A donor&apos;s name or GUID. Its trail must draw a mesh.</source>
        <translation>Name oder GUID eines Spenders. Seine Spur muss ein Mesh zeichnen.</translation>
    </message>
    <message>
        <source>Impact donor</source>
        <translation>Einschlagspender</translation>
    </message>
    <message>
        <source>Lends its impacts and its launch flash. Mortar gives an explosion.</source>
        <translation>Leiht seine Einschläge und seinen Abschussblitz. Mortar ergibt eine Explosion.</translation>
    </message>
    <message>
        <source>0 keeps the donor&apos;s. The Lab advises 12 to 20; 1 to 4 shows a short flight.</source>
        <translation>0 behält das des Spenders. Das Lab rät zu 12 bis 20; 1 bis 4 macht einen kurzen Flug sichtbar.</translation>
    </message>
    <message>
        <source>Miss chance</source>
        <translation>Fehlschussrate</translation>
    </message>
    <message>
        <source>Unset keeps the donor&apos;s.</source>
        <translation>Ohne Angabe wie beim Spender.</translation>
    </message>
    <message>
        <source>Miss spread</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>How far a miss lands from its target. Unset keeps the donor&apos;s.</source>
        <translation>Wie weit ein Fehlschuss vom Ziel landet. Ohne Angabe wie beim Spender.</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tönung</translation>
    </message>
    <message>
        <source>Has no effect on a mesh that wears an atlas.</source>
        <translation>Wirkt nicht auf ein Mesh mit Atlas.</translation>
    </message>
    <message>
        <source>Fired by</source>
        <translation>Abgefeuert von</translation>
    </message>
    <message>
        <source>The names of pawn definitions.</source>
        <translation>Die Namen von Pawn-Definitionen.</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Kills</translation>
    </message>
    <message>
        <source>How many defenders one attack is expected to kill. It decides the waves.</source>
        <translation>Wie viele Verteidiger ein Angriff voraussichtlich tötet. Bestimmt die Wellen.</translation>
    </message>
    <message>
        <source>Only needed while Projectile_&lt;name&gt;.asset.meta is not in the mod.</source>
        <translation>Nur nötig, solange Projectile_&lt;name&gt;.asset.meta nicht im Mod ist.</translation>
    </message>
    <message>
        <source>Preview only</source>
        <translation>Nur Vorschau</translation>
    </message>
    <message>
        <source>Our approximation: the game&apos;s arc and its unit of speed are not known.</source>
        <translation>Unsere Näherung: Flugbogen und Tempoeinheit des Spiels sind unbekannt.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>From the squad to its target.</source>
        <translation>Vom Trupp zu seinem Ziel.</translation>
    </message>
    <message>
        <source>Arc height</source>
        <translation>Bogenhöhe</translation>
    </message>
    <message>
        <source>Above a straight line.</source>
        <translation>Über einer Geraden.</translation>
    </message>
    <message>
        <source>Assumed squad</source>
        <translation>Trupp (geschätzt)</translation>
    </message>
    <message>
        <source>Used where the pawn&apos;s formation is not in the mod.</source>
        <translation>Gilt, wenn die Formation des Pawns nicht im Mod ist.</translation>
    </message>
    <message>
        <source>There is a munition %1 already.</source>
        <translation>Es gibt schon eine Munition %1.</translation>
    </message>
    <message>
        <source>Letters, digits, _ and -. It names the recipe and the baked files.</source>
        <translation>Buchstaben, Ziffern, _ und -. Benennt das Rezept und die gebackenen Dateien.</translation>
    </message>
    <message>
        <source>%1 is there already. Choose another id.</source>
        <translation>%1 gibt es schon. Wählen Sie eine andere ID.</translation>
    </message>
    <message>
        <source>Make this a munition</source>
        <translation>Zur Munition machen</translation>
    </message>
    <message>
        <source>Adds a recipe for Humankind&apos;s Projectile Lab beside the model, which does not change.</source>
        <translation>Legt ein Rezept für Humankinds Projectile Lab neben das Modell, das unverändert bleibt.</translation>
    </message>
    <message>
        <source>A glTF, FBX, OBJ, DAE, STL or PLY file to import. Without one, a spear.</source>
        <translation>Eine glTF-, FBX-, OBJ-, DAE-, STL- oder PLY-Datei zum Importieren. Ohne Angabe wird ein Speer verwendet.</translation>
    </message>
    <message>
        <source>Munition</source>
        <translation>Munition</translation>
    </message>
    <message>
        <source>Write a Humankind munition&apos;s recipe and its model</source>
        <translation>Rezept und Modell einer Humankind-Munition anlegen</translation>
    </message>
    <message>
        <source>Region sampled</source>
        <translation>Genutzter Bereich</translation>
    </message>
    <message>
        <source>no atlas image</source>
        <translation>kein Atlasbild</translation>
    </message>
    <message>
        <source>angles honoured</source>
        <translation>Winkel wirksam</translation>
    </message>
    <message>
        <source>angles lost</source>
        <translation>Winkel verloren</translation>
    </message>
    <message>
        <source>%1, in an assumed squad · %2</source>
        <translation>%1, in angenommenem Trupp · %2</translation>
    </message>
    <message>
        <source>%1 × %2 × %3 · %4 triangles</source>
        <translation>%1 × %2 × %3 · %4 Dreiecke</translation>
    </message>
    <message>
        <source>Baked mesh</source>
        <translation>Bake-Mesh</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Atlas</translation>
    </message>
    <message>
        <source>Volley</source>
        <translation>Salve</translation>
    </message>
    <message>
        <source>Whether the bundle keeps the import angles</source>
        <translation>Ob das Bundle die Importwinkel behält</translation>
    </message>
    <message>
        <source>Angles honoured</source>
        <translation>Winkel wirksam</translation>
    </message>
    <message>
        <source>Angles lost</source>
        <translation>Winkel verloren</translation>
    </message>
    <message>
        <source>Both cases</source>
        <translation>Beide Fälle</translation>
    </message>
    <message>
        <source>The pawn whose squad fires</source>
        <translation>Der Pawn, dessen Trupp feuert</translation>
    </message>
    <message>
        <source>the arc is our approximation</source>
        <translation>der Bogen ist unsere Näherung</translation>
    </message>
    <message>
        <source>Arc, timing and effects are our approximation</source>
        <translation>Bogen, Timing und Effekte sind unsere Näherung</translation>
    </message>
    <message>
        <source>%1 draws no mesh, so in the game nothing flies.</source>
        <translation>%1 zeichnet kein Mesh; im Spiel fliegt daher nichts.</translation>
    </message>
    <message>
        <source>Defenders killed</source>
        <translation>Getötete Verteidiger</translation>
    </message>
    <message>
        <source>The pawn&apos;s YAML is damaged, so its squad cannot be shown.</source>
        <translation>Das YAML des Pawns ist beschädigt; sein Trupp lässt sich daher nicht zeigen.</translation>
    </message>
    <message>
        <source>a stand-in flies</source>
        <translation>ein Platzhalter fliegt</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>From the side</source>
        <translation>Von der Seite</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>Verfolgen</translation>
    </message>
    <message>
        <source>From the target</source>
        <translation>Vom Ziel aus</translation>
    </message>
    <message>
        <source>Flight axes</source>
        <translation>Flugachsen</translation>
    </message>
    <message>
        <source>Box and pivot</source>
        <translation>Box und Pivot</translation>
    </message>
    <message>
        <source>flies this way</source>
        <translation>Flugrichtung</translation>
    </message>
    <message>
        <source>up</source>
        <translation>oben</translation>
    </message>
    <message>
        <source>pivot</source>
        <translation>Pivot</translation>
    </message>
    <message>
        <source>A miss</source>
        <translation>Fehlschuss</translation>
    </message>
    <message>
        <source>A hit</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Welle %1</translation>
    </message>
    <message>
        <source>%1 in the air</source>
        <translation>%1 in der Luft</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>daneben</translation>
    </message>
    <message>
        <source>Munitions</source>
        <translation>Munition</translation>
    </message>
    <message>
        <source>Plug-in</source>
        <translation>Plug-in</translation>
    </message>
    <message>
        <source>A recipe&apos;s value is missing or of the wrong kind</source>
        <translation>Ein Rezeptwert fehlt oder hat die falsche Art</translation>
    </message>
    <message>
        <source>The preview goes on with the default, but nothing is prepared for the Lab.</source>
        <translation>Die Vorschau nutzt den Standardwert, aber für das Lab wird nichts vorbereitet.</translation>
    </message>
    <message>
        <source>A recipe&apos;s key looks misspelt</source>
        <translation>Ein Rezeptschlüssel scheint falsch geschrieben</translation>
    </message>
    <message>
        <source>Unknown keys are kept but have no effect, so the default is used instead.</source>
        <translation>Unbekannte Schlüssel bleiben erhalten, wirken aber nicht; stattdessen gilt der Standardwert.</translation>
    </message>
    <message>
        <source>The trail donor draws no mesh</source>
        <translation>Der Spurspender zeichnet kein Mesh</translation>
    </message>
    <message>
        <source>The bake swaps the mesh of the donor&apos;s trail. A sprite trail has none, so the Lab refuses it and nothing would fly. Such a donor can still lend its impacts.</source>
        <translation>Der Bake tauscht das Mesh der Spur des Spenders aus. Eine Sprite-Spur hat keines; das Lab lehnt sie ab, und nichts würde fliegen. Seine Einschläge kann ein solcher Spender trotzdem leihen.</translation>
    </message>
    <message>
        <source>A donor&apos;s verdict or GUID is not known</source>
        <translation>Urteil oder GUID eines Spenders ist unbekannt</translation>
    </message>
    <message>
        <source>Donors belong to the base game, which cannot be read here. Paste the Lab&apos;s Dump text to add one.</source>
        <translation>Spender gehören zum Basisspiel, das hier nicht lesbar ist. Fügen Sie den Dump-Text des Labs ein, um einen hinzuzufügen.</translation>
    </message>
    <message>
        <source>A donor in modwright.json cannot be used</source>
        <translation>Ein Spender in modwright.json ist unbrauchbar</translation>
    </message>
    <message>
        <source>A donor needs a name, and its verdict must be mesh, sprite or none.</source>
        <translation>Ein Spender braucht einen Namen, und sein Urteil muss mesh, sprite oder none sein.</translation>
    </message>
    <message>
        <source>The import angles are at the gimbal pole</source>
        <translation>Die Importwinkel liegen am Gimbal-Pol</translation>
    </message>
    <message>
        <source>At X = ±90°, Unity&apos;s Y and Z angles turn about the same axis, and a small change flips the mesh.</source>
        <translation>Bei X = ±90° drehen Unitys Y- und Z-Winkel um dieselbe Achse, und eine kleine Änderung kippt das Mesh um.</translation>
    </message>
    <message>
        <source>The long side lies across the flight path</source>
        <translation>Die lange Seite liegt quer zur Flugbahn</translation>
    </message>
    <message>
        <source>The bake turns a model&apos;s longest side onto Y, while the game points +Z along the velocity. Without angles, a spear flies upright.</source>
        <translation>Der Bake dreht die längste Seite eines Modells auf Y, das Spiel richtet aber +Z in Flugrichtung aus. Ohne Winkel fliegt ein Speer aufrecht.</translation>
    </message>
    <message>
        <source>A tint is set on a textured mesh</source>
        <translation>Ein texturiertes Mesh hat eine Tönung</translation>
    </message>
    <message>
        <source>The mesh is drawn with the donor&apos;s atlas, and that shader ignores the tint.</source>
        <translation>Das Mesh wird mit dem Atlas des Spenders gezeichnet, und dieser Shader ignoriert die Tönung.</translation>
    </message>
    <message>
        <source>The mesh is over its triangle budget</source>
        <translation>Das Mesh überschreitet sein Dreiecksbudget</translation>
    </message>
    <message>
        <source>The Lab advises 2,000 to 4,000 triangles. The game&apos;s meshes share pools of vertices, and one that overflows its pool is dropped.</source>
        <translation>Das Lab rät zu 2000 bis 4000 Dreiecken. Die Meshes des Spiels teilen sich Vertex-Pools; eines, das seinen Pool sprengt, wird verworfen.</translation>
    </message>
    <message>
        <source>The model has no UVs</source>
        <translation>Das Modell hat keine UVs</translation>
    </message>
    <message>
        <source>Its skin is whatever its UVs sample in the donor&apos;s atlas, so without them there is no choosing its colours.</source>
        <translation>Seine Oberfläche ist das, was seine UVs im Atlas des Spenders abtasten; ohne sie lassen sich die Farben nicht wählen.</translation>
    </message>
    <message>
        <source>The UVs reach past the atlas</source>
        <translation>Die UVs reichen über den Atlas hinaus</translation>
    </message>
    <message>
        <source>The bake shifts all UVs by whole tiles, and warns where some still lie past 1.</source>
        <translation>Der Bake verschiebt alle UVs um ganze Kacheln und warnt, wenn noch welche über 1 liegen.</translation>
    </message>
    <message>
        <source>The munition is too fast to be seen</source>
        <translation>Die Munition ist zu schnell, um sie zu sehen</translation>
    </message>
    <message>
        <source>The Lab advises a speed of 12 to 20, and its guide 1 to 4 for a short flight. A speed of 0 keeps the donor&apos;s, which for ThrownSpear is 35.</source>
        <translation>Das Lab rät zu einem Tempo von 12 bis 20, seine Anleitung zu 1 bis 4 für kurze Flüge. Bei 0 bleibt das des Spenders, bei ThrownSpear 35.</translation>
    </message>
    <message>
        <source>One attack takes several waves</source>
        <translation>Ein Angriff braucht mehrere Wellen</translation>
    </message>
    <message>
        <source>A squad fires again until it has shown every kill: kills divided by pawns, rounded up. With slow, large munitions that is a wall of them.</source>
        <translation>Ein Trupp feuert erneut, bis er jeden Kill gezeigt hat: Kills geteilt durch Pawns, aufgerundet. Bei langsamer, großer Munition ergibt das eine ganze Wand.</translation>
    </message>
    <message>
        <source>Multi-kill hides the projectile</source>
        <translation>Multi-Kill verbirgt das Projektil</translation>
    </message>
    <message>
        <source>ForceRangedMultiKill gives one wave, but kills at once without firing anything.</source>
        <translation>ForceRangedMultiKill ergibt eine Welle, tötet aber sofort, ohne etwas abzufeuern.</translation>
    </message>
    <message>
        <source>A GUID is malformed</source>
        <translation>Eine GUID ist fehlerhaft</translation>
    </message>
    <message>
        <source>A GUID is 32 hex digits without dashes, or four signed 32-bit integers. The Lab ignores a malformed impact donor without a word.</source>
        <translation>Eine GUID besteht aus 32 Hexziffern ohne Bindestriche oder vier 32-Bit-Ganzzahlen mit Vorzeichen. Einen fehlerhaften Einschlagspender ignoriert das Lab wortlos.</translation>
    </message>
    <message>
        <source>A GUID is all zeros</source>
        <translation>Eine GUID besteht nur aus Nullen</translation>
    </message>
    <message>
        <source>Zeros mean no asset. That is right for a pawn that fires nothing, but not for a donor or an override.</source>
        <translation>Nullen bedeuten kein Asset. Das stimmt für einen Pawn, der nichts abfeuert, aber nicht für einen Spender oder ein Override.</translation>
    </message>
    <message>
        <source>A GUID does not look like Unity&apos;s</source>
        <translation>Eine GUID sieht nicht nach Unity aus</translation>
    </message>
    <message>
        <source>In every known GUID, the 16th hex digit is 4 and the 18th is 8, 9, a or b. One that differs was probably mistyped.</source>
        <translation>In jeder bekannten GUID ist die 16. Hexziffer 4 und die 18. 8, 9, a oder b. Eine abweichende ist wohl vertippt.</translation>
    </message>
    <message>
        <source>An override is written in hex</source>
        <translation>Ein Override ist hexadezimal geschrieben</translation>
    </message>
    <message>
        <source>The plug-in takes only four integers on each side, and skips any other entry.</source>
        <translation>Das Plug-in nimmt nur vier Ganzzahlen je Seite und überspringt jeden anderen Eintrag.</translation>
    </message>
    <message>
        <source>A pawn is overridden twice</source>
        <translation>Ein Pawn hat zwei Overrides</translation>
    </message>
    <message>
        <source>Entries apply in order, so only the last has any effect.</source>
        <translation>Einträge gelten der Reihe nach, daher wirkt nur der letzte.</translation>
    </message>
    <message>
        <source>A ranged pawn has no projectile</source>
        <translation>Ein Fernkampf-Pawn hat kein Projektil</translation>
    </message>
    <message>
        <source>A pawn fires only while its Projectile is set. Deleting a baked asset and making it again blanks the reference. Some missiles and bombers have none on purpose.</source>
        <translation>Ein Pawn feuert nur, wenn sein Projectile gesetzt ist. Wird ein gebackenes Asset gelöscht und neu erstellt, ist der Verweis leer. Manche Raketen und Bomber haben absichtlich keines.</translation>
    </message>
    <message>
        <source>A pawn may never fire its projectile</source>
        <translation>Ein Pawn feuert sein Projektil womöglich nie ab</translation>
    </message>
    <message>
        <source>It has no ranged weapon, or a spawn weight of 0.</source>
        <translation>Er hat keine Fernwaffe oder ein Spawn-Gewicht von 0.</translation>
    </message>
    <message>
        <source>A recipe&apos;s pawn is not in the mod</source>
        <translation>Ein Pawn des Rezepts ist nicht im Mod</translation>
    </message>
    <message>
        <source>It may belong to the base game, whose pawns take an override instead.</source>
        <translation>Er gehört vielleicht zum Basisspiel, dessen Pawns stattdessen ein Override brauchen.</translation>
    </message>
    <message>
        <source>A baked munition is not on its pawns</source>
        <translation>Eine gebackene Munition ist ihren Pawns nicht zugewiesen</translation>
    </message>
    <message>
        <source>The recipe lists the pawn, but the pawn&apos;s Projectile is another asset.</source>
        <translation>Das Rezept listet den Pawn, aber dessen Projectile ist ein anderes Asset.</translation>
    </message>
    <message>
        <source>A pawn, unit or formation cannot be read</source>
        <translation>Ein Pawn, eine Einheit oder Formation ist nicht lesbar</translation>
    </message>
    <message>
        <source>Its YAML is damaged, often by a merge conflict or by tabs.</source>
        <translation>Das YAML ist beschädigt, oft durch einen Merge-Konflikt oder Tabulatoren.</translation>
    </message>
    <message>
        <source>null</source>
        <translation>null</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>unter %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>nicht vorhanden</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>Die Datei</translation>
    </message>
    <message>
        <source>The schema says: %1</source>
        <translation>Das Schema sagt: %1</translation>
    </message>
    <message>
        <source>Correct it here, or change the schema.</source>
        <translation>Korrigieren Sie es hier oder ändern Sie das Schema.</translation>
    </message>
    <message>
        <source>%1 has %2 in place of %3, which its schema requires.</source>
        <translation>%1 hat %2 statt %3, was das Schema verlangt.</translation>
    </message>
    <message>
        <source>%1 lacks %2, which its schema requires.</source>
        <translation>%1: Es fehlt %2, was das Schema verlangt.</translation>
    </message>
    <message>
        <source>%1 lacks %2, which its schema requires beside %3.</source>
        <translation>%1: Es fehlt %2, was das Schema neben %3 verlangt.</translation>
    </message>
    <message>
        <source>Add it.</source>
        <translation>Ergänzen Sie es.</translation>
    </message>
    <message>
        <source>%1 is not a key that its schema allows.</source>
        <translation>%1 ist kein vom Schema erlaubter Schlüssel.</translation>
    </message>
    <message>
        <source>Remove it, or add it to the schema.</source>
        <translation>Entfernen Sie ihn oder nehmen Sie ihn ins Schema auf.</translation>
    </message>
    <message>
        <source>%1 is %2, which its schema rules out.</source>
        <translation>%1 ist %2, was das Schema ausschließt.</translation>
    </message>
    <message>
        <source>%1 is %2, but it must be a multiple of %3.</source>
        <translation>%1 ist %2, muss aber ein Vielfaches von %3 sein.</translation>
    </message>
    <message>
        <source>%1 is %2, but its length must be %3.</source>
        <translation>%1 ist %2, die Länge muss aber %3 sein.</translation>
    </message>
    <message>
        <source>%1 is %2, but it must match %3.</source>
        <translation>%1 ist %2, muss aber zu %3 passen.</translation>
    </message>
    <message>
        <source>%1 must have %2 entries, not %3.</source>
        <translation>%1 muss %2 Einträge haben, nicht %3.</translation>
    </message>
    <message>
        <source>%1 must have %2 keys, not %3.</source>
        <translation>%1 muss %2 Schlüssel haben, nicht %3.</translation>
    </message>
    <message>
        <source>%1 repeats %2, but the list&apos;s entries must differ.</source>
        <translation>%1 wiederholt %2, die Einträge der Liste müssen aber verschieden sein.</translation>
    </message>
    <message>
        <source>%1 must have an entry that fits %2.</source>
        <translation>%1 muss einen Eintrag haben, der zu %2 passt.</translation>
    </message>
    <message>
        <source>%1 has a name that does not fit %2.</source>
        <translation>%1 hat einen Namen, der nicht zu %2 passt.</translation>
    </message>
    <message>
        <source>%1 fits none of the forms that its schema allows at %2.</source>
        <translation>%1 passt zu keiner der Formen, die das Schema bei %2 erlaubt.</translation>
    </message>
    <message>
        <source>%1 fits several of the forms at %2 in its schema, but must fit only one.</source>
        <translation>%1 passt zu mehreren der Formen bei %2 im Schema, darf aber nur zu einer passen.</translation>
    </message>
    <message>
        <source>Only the first %1 of %2 breaches of the schema are listed.</source>
        <translation>Nur die ersten %1 von %2 Verstößen gegen das Schema sind aufgelistet.</translation>
    </message>
    <message>
        <source>Correct these to see the rest.</source>
        <translation>Korrigieren Sie diese, um den Rest zu sehen.</translation>
    </message>
    <message>
        <source>a schema: an object, true or false</source>
        <translation>ein Schema: ein Objekt, true oder false</translation>
    </message>
    <message>
        <source>The schema&apos;s %1 was passed over, because it must be %2.</source>
        <translation>%1 des Schemas wurde übergangen. Verlangt: %2.</translation>
    </message>
    <message>
        <source>Correct the schema.</source>
        <translation>Korrigieren Sie das Schema.</translation>
    </message>
    <message>
        <source>a list of names</source>
        <translation>eine Liste von Namen</translation>
    </message>
    <message>
        <source>The pattern %1 was not applied: %2.</source>
        <translation>Das Muster %1 wurde nicht angewendet: %2.</translation>
    </message>
    <message>
        <source>Correct it, or write it more simply.</source>
        <translation>Korrigieren oder vereinfachen Sie es.</translation>
    </message>
    <message>
        <source>%1 is not a keyword of draft-07, so it was not applied.</source>
        <translation>%1 ist kein Schlüsselwort von draft-07 und wurde daher nicht angewendet.</translation>
    </message>
    <message>
        <source>Say it with draft-07&apos;s keywords to have it checked.</source>
        <translation>Drücken Sie es mit Schlüsselwörtern von draft-07 aus, damit es geprüft wird.</translation>
    </message>
    <message>
        <source>The schema has nothing at %1.</source>
        <translation>Das Schema hat nichts bei %1.</translation>
    </message>
    <message>
        <source>Correct the part of $schema after the #.</source>
        <translation>Korrigieren Sie den Teil von $schema nach dem #.</translation>
    </message>
    <message>
        <source>The schema has more than the limit of %1 parts.</source>
        <translation>Das Schema hat mehr als das Limit von %1 Teilen.</translation>
    </message>
    <message>
        <source>Share its repeated parts through $ref.</source>
        <translation>Fassen Sie wiederholte Teile mit $ref zusammen.</translation>
    </message>
    <message>
        <source>The reference %1 leads nowhere, so validators refuse the schema.</source>
        <translation>Der Verweis %1 führt ins Leere; Validatoren lehnen das Schema daher ab.</translation>
    </message>
    <message>
        <source>Correct it, or add the definition.</source>
        <translation>Korrigieren Sie ihn oder ergänzen Sie die Definition.</translation>
    </message>
    <message>
        <source>Move that schema into the mod.</source>
        <translation>Verschieben Sie dieses Schema in den Mod.</translation>
    </message>
    <message>
        <source>%1 is a network address, so that part of the schema was not applied.</source>
        <translation>%1 ist eine Netzwerkadresse; dieser Teil des Schemas wurde daher nicht angewendet.</translation>
    </message>
    <message>
        <source>Put a copy beside the schema, and refer to it by its file name.</source>
        <translation>Legen Sie eine Kopie neben das Schema und verweisen Sie per Dateiname darauf.</translation>
    </message>
    <message>
        <source>The schema %1 is not within what was opened, so it was not applied.</source>
        <translation>Das Schema %1 liegt nicht im Geöffneten und wurde daher nicht angewendet.</translation>
    </message>
    <message>
        <source>Install the project&apos;s packages.</source>
        <translation>Installieren Sie die Pakete des Projekts.</translation>
    </message>
    <message>
        <source>Open a folder that holds both files.</source>
        <translation>Öffnen Sie einen Ordner, der beide Dateien enthält.</translation>
    </message>
    <message>
        <source>The schema %1 lies outside the mod, so it was not read.</source>
        <translation>Das Schema %1 liegt außerhalb des Mods und wurde daher nicht gelesen.</translation>
    </message>
    <message>
        <source>Move it into the mod, or open a folder that holds both files.</source>
        <translation>Verschieben Sie es in den Mod oder öffnen Sie einen Ordner, der beide Dateien enthält.</translation>
    </message>
    <message>
        <source>Put the schema there, or correct $schema. It is relative to this file.</source>
        <translation>Legen Sie das Schema dort ab oder korrigieren Sie $schema. Es gilt relativ zu dieser Datei.</translation>
    </message>
    <message>
        <source>This part of the schema refers back to itself without end.</source>
        <translation>Dieser Teil des Schemas verweist endlos auf sich selbst.</translation>
    </message>
    <message>
        <source>A $ref may lead back only from inside properties or items.</source>
        <translation>Ein $ref darf nur aus properties oder items heraus zurückführen.</translation>
    </message>
    <message>
        <source>Its schema nests or branches past the limit, so the file was not validated.</source>
        <translation>Das Schema ist über das Limit hinaus verschachtelt oder verzweigt; die Datei wurde daher nicht validiert.</translation>
    </message>
    <message>
        <source>Flatten the file, or simplify the schema.</source>
        <translation>Verschachteln Sie die Datei weniger oder vereinfachen Sie das Schema.</translation>
    </message>
    <message>
        <source>The pattern %1 takes too long on a value of %2, so it was not applied.</source>
        <translation>Das Muster %1 braucht bei einem Wert von %2 zu lange und wurde daher nicht angewendet.</translation>
    </message>
    <message>
        <source>Write it without a repeat inside a repeat.</source>
        <translation>Schreiben Sie es ohne verschachtelte Wiederholungen.</translation>
    </message>
    <message>
        <source>Its schema does not allow that: %1</source>
        <translation>Das Schema erlaubt das nicht: %1</translation>
    </message>
    <message>
        <source>The form stops at %1 fields. The rest are in the Source tab.</source>
        <translation>Das Formular endet nach %1 Feldern. Der Rest steht im Tab Quelle.</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Add an entry</source>
        <translation>Eintrag hinzufügen</translation>
    </message>
    <message>
        <source>Adds an entry to a list, with the keys that the schema requires.</source>
        <translation>Fügt einer Liste einen Eintrag mit den vom Schema verlangten Schlüsseln hinzu.</translation>
    </message>
    <message>
        <source>Remove an entry</source>
        <translation>Eintrag entfernen</translation>
    </message>
    <message>
        <source>Removes one entry of a list.</source>
        <translation>Entfernt einen Eintrag einer Liste.</translation>
    </message>
    <message>
        <source>The file or its schema cannot be read, so there is no form.</source>
        <translation>Die Datei oder ihr Schema ist nicht lesbar, daher gibt es kein Formular.</translation>
    </message>
    <message>
        <source>A manifest has no picture. Edit it in the Form or Source tab.</source>
        <translation>Ein Manifest hat kein Bild. Bearbeiten Sie es im Tab Formular oder Quelle.</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>Manifests</source>
        <translation>Manifeste</translation>
    </message>
    <message>
        <source>A value is not of the kind that its schema wants</source>
        <translation>Ein Wert hat nicht die vom Schema verlangte Art</translation>
    </message>
    <message>
        <source>The file&apos;s $schema asks here for another type, or for one of a few values.</source>
        <translation>Das $schema der Datei verlangt hier einen anderen Typ oder einen von wenigen Werten.</translation>
    </message>
    <message>
        <source>A value is outside what its schema allows</source>
        <translation>Ein Wert liegt außerhalb dessen, was das Schema erlaubt</translation>
    </message>
    <message>
        <source>It breaks a range, a length, a pattern or another condition of the file&apos;s $schema.</source>
        <translation>Er verletzt einen Bereich, eine Länge, ein Muster oder eine andere Bedingung im $schema der Datei.</translation>
    </message>
    <message>
        <source>A key that the schema requires is missing</source>
        <translation>Ein vom Schema verlangter Schlüssel fehlt</translation>
    </message>
    <message>
        <source>Where another key looks like a slip for it, that one is reported instead.</source>
        <translation>Sieht ein anderer Schlüssel nach einem Tippfehler dafür aus, wird stattdessen dieser gemeldet.</translation>
    </message>
    <message>
        <source>The schema does not allow a key</source>
        <translation>Das Schema erlaubt einen Schlüssel nicht</translation>
    </message>
    <message>
        <source>Usually it is misspelt, or in the wrong object.</source>
        <translation>Meist ist er falsch geschrieben oder im falschen Objekt.</translation>
    </message>
    <message>
        <source>A schema has a fault of its own</source>
        <translation>Ein Schema ist selbst fehlerhaft</translation>
    </message>
    <message>
        <source>A reference that leads nowhere, or round in a circle, is an error. A keyword with the wrong kind of value is a warning, and is passed over.</source>
        <translation>Ein Verweis ins Leere oder im Kreis ist ein Fehler. Ein Schlüsselwort mit falscher Wertart ist eine Warnung und wird übergangen.</translation>
    </message>
    <message>
        <source>Part of a schema was not applied</source>
        <translation>Ein Teil eines Schemas wurde nicht angewendet</translation>
    </message>
    <message>
        <source>It lies at a network address or out of reach, or needs more than draft-07 has. Nothing is fetched, and no error depends on that part.</source>
        <translation>Er liegt unter einer Netzwerkadresse oder außer Reichweite oder braucht mehr als draft-07. Nichts wird abgerufen, und kein Fehler hängt von diesem Teil ab.</translation>
    </message>
    <message>
        <source>the image is damaged (%1)</source>
        <translation>das Bild ist beschädigt (%1)</translation>
    </message>
    <message>
        <source>the image is %1 × %2 pixels, past the limit of %3 on a side</source>
        <translation>das Bild hat %1 × %2 Pixel, mehr als das Limit von %3 je Seite</translation>
    </message>
    <message>
        <source>the image is neither PNG nor JPEG</source>
        <translation>das Bild ist weder PNG noch JPEG</translation>
    </message>
    <message>
        <source>%1 is no baseline: its JSON has a fault on line %2.</source>
        <translation>%1 ist keine Baseline: Das JSON hat einen Fehler in Zeile %2.</translation>
    </message>
    <message>
        <source>%1 is no baseline that Modwright wrote.</source>
        <translation>%1 ist keine von Modwright geschriebene Baseline.</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Modified</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>No changes.</source>
        <translation>Keine Änderungen.</translation>
    </message>
    <message>
        <source>Assets: %1 added, %2 removed, %3 modified, %4 unchanged. Other files changed: %5. Findings: %6 gained, %7 lost.</source>
        <translation>Assets: %1 hinzugefügt, %2 entfernt, %3 geändert, %4 unverändert. Andere geänderte Dateien: %5. Befunde: %6 neu, %7 entfallen.</translation>
    </message>
    <message>
        <source>Other files:</source>
        <translation>Andere Dateien:</translation>
    </message>
    <message>
        <source>Findings gained:</source>
        <translation>Neue Befunde:</translation>
    </message>
    <message>
        <source>Findings lost:</source>
        <translation>Entfallene Befunde:</translation>
    </message>
    <message>
        <source>added: %1</source>
        <translation>hinzugefügt: %1</translation>
    </message>
    <message>
        <source>removed; it was %1</source>
        <translation>entfernt; war %1</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1 (up %2%)</source>
        <translation>%1 (%2% mehr)</translation>
    </message>
    <message>
        <source>%1 (down %2%)</source>
        <translation>%1 (%2% weniger)</translation>
    </message>
    <message>
        <source>moved by %1 m</source>
        <translation>um %1 m verschoben</translation>
    </message>
    <message>
        <source>moved by %1 cm</source>
        <translation>um %1 cm verschoben</translation>
    </message>
    <message>
        <source>moved by %1 mm</source>
        <translation>um %1 mm verschoben</translation>
    </message>
    <message>
        <source>and %1 more changes</source>
        <translation>und %1 weitere Änderungen</translation>
    </message>
    <message>
        <source>resized, %1</source>
        <translation>Größe geändert, %1</translation>
    </message>
    <message>
        <source>turned, %1</source>
        <translation>gedreht, %1</translation>
    </message>
    <message>
        <source>%1 because its parent %2 moved</source>
        <translation>%1, weil der Elternknoten %2 verschoben wurde</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>%1, and %2 more of its lines</source>
        <translation>%1 und %2 weitere Zeilen</translation>
    </message>
    <message>
        <source>image added, %1</source>
        <translation>Bild hinzugefügt, %1</translation>
    </message>
    <message>
        <source>image removed</source>
        <translation>Bild entfernt</translation>
    </message>
    <message>
        <source>image replaced, still %1</source>
        <translation>Bild ersetzt, weiterhin %1</translation>
    </message>
    <message>
        <source>image replaced, %1 → %2</source>
        <translation>Bild ersetzt, %1 → %2</translation>
    </message>
    <message>
        <source>replaced, %1 → %2 bytes</source>
        <translation>ersetzt, %1 → %2 Bytes</translation>
    </message>
    <message>
        <source>%1 (old)</source>
        <translation>%1 (alt)</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 Bytes</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>ersetzt</translation>
    </message>
    <message>
        <source>moved from %1 to %2</source>
        <translation>von %1 nach %2 verschoben</translation>
    </message>
    <message>
        <source>triangles %1</source>
        <translation>Dreiecke %1</translation>
    </message>
    <message>
        <source>reshaped, with as many triangles</source>
        <translation>umgeformt, bei gleicher Dreieckszahl</translation>
    </message>
    <message>
        <source>same shape, with other normals, UVs or vertex colours</source>
        <translation>gleiche Form, mit anderen Normalen, UVs oder Vertexfarben</translation>
    </message>
    <message>
        <source>replaced; the old one cannot be read in full</source>
        <translation>ersetzt; die alte Fassung ist nicht vollständig lesbar</translation>
    </message>
    <message>
        <source>replaced by one that cannot be read in full</source>
        <translation>durch eine nicht vollständig lesbare Fassung ersetzt</translation>
    </message>
    <message>
        <source>Who overrides whom:</source>
        <translation>Wer wen überschreibt:</translation>
    </message>
    <message>
        <source>%1: %2 overrides %3, with the same bytes</source>
        <translation>%1: %2 überschreibt %3, mit denselben Bytes</translation>
    </message>
    <message>
        <source>%1: %2 overrides %3</source>
        <translation>%1: %2 überschreibt %3</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Kein Bild</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>With findings</source>
        <translation>Mit Befunden</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Assets</translation>
    </message>
    <message>
        <source>This report has no pictures. %1</source>
        <translation>Dieser Bericht hat keine Bilder. %1</translation>
    </message>
    <message>
        <source>Only the first %1 assets have pictures.</source>
        <translation>Nur die ersten %1 Assets haben Bilder.</translation>
    </message>
    <message>
        <source>No asset matches the filters.</source>
        <translation>Kein Asset passt zu den Filtern.</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>Asset</translation>
    </message>
    <message>
        <source>Budgets</source>
        <translation>Budgets</translation>
    </message>
    <message>
        <source>Unused files</source>
        <translation>Ungenutzte Dateien</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Since %1. %2</source>
        <translation>Seit %1. %2</translation>
    </message>
    <message>
        <source>New findings</source>
        <translation>Neue Befunde</translation>
    </message>
    <message>
        <source>Findings that are gone</source>
        <translation>Entfallene Befunde</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Modwright offers a fix: %1</source>
        <translation>Modwright bietet eine Korrektur an: %1</translation>
    </message>
    <message>
        <source>And %1 more like it in this file.</source>
        <translation>Und %1 weitere dieser Art in dieser Datei.</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Und %1 weitere.</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>The checks found nothing.</source>
        <translation>Die Prüfungen haben nichts gefunden.</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>The mod as a whole</source>
        <translation>Der Mod als Ganzes</translation>
    </message>
    <message>
        <source>No finding matches the filters.</source>
        <translation>Kein Befund passt zu den Filtern.</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Needs work</source>
        <translation>Zu überarbeiten</translation>
    </message>
    <message>
        <source>Comparing was cancelled.</source>
        <translation>Der Vergleich wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Search findings and assets</source>
        <translation>Befunde und Assets durchsuchen</translation>
    </message>
    <message>
        <source>Mod review</source>
        <translation>Mod-Begutachtung</translation>
    </message>
    <message>
        <source>Filters are on, so some findings or assets are left out.</source>
        <translation>Filter sind aktiv; einige Befunde oder Assets fehlen daher.</translation>
    </message>
    <message>
        <source>Written by Modwright %1.</source>
        <translation>Erstellt mit Modwright %1.</translation>
    </message>
    <message>
        <source>Waiver</source>
        <translation>Ausnahme</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Findings that are waived</source>
        <translation>Ausgenommene Befunde</translation>
    </message>
    <message>
        <source>Waivers</source>
        <translation>Ausnahmen</translation>
    </message>
    <message>
        <source>1 asset</source>
        <translation>1 Asset</translation>
    </message>
    <message>
        <source>%1 assets</source>
        <translation>%1 Assets</translation>
    </message>
    <message>
        <source>Checked %1: no problems</source>
        <translation>%1 geprüft: keine Probleme</translation>
    </message>
    <message>
        <source>Checked %1: %2, %3, %4</source>
        <translation>%1 geprüft: %2, %3, %4</translation>
    </message>
    <message>
        <source>1 error</source>
        <translation>1 Fehler</translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation>%1 Fehler</translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation>1 Warnung</translation>
    </message>
    <message>
        <source>%1 warnings</source>
        <translation>%1 Warnungen</translation>
    </message>
    <message>
        <source>1 note</source>
        <translation>1 Hinweis</translation>
    </message>
    <message>
        <source>%1 notes</source>
        <translation>%1 Hinweise</translation>
    </message>
    <message>
        <source>1 finding</source>
        <translation>1 Befund</translation>
    </message>
    <message>
        <source>%1 findings</source>
        <translation>%1 Befunde</translation>
    </message>
    <message>
        <source>no reason given</source>
        <translation>ohne Begründung</translation>
    </message>
    <message>
        <source>Waivers inside the archive, which count:</source>
        <translation>Ausnahmen im Archiv, die gelten:</translation>
    </message>
    <message>
        <source>Waivers inside the archive, which count only with --trust-config:</source>
        <translation>Ausnahmen im Archiv, die nur mit --trust-config gelten:</translation>
    </message>
    <message>
        <source>Findings that are waived: %1</source>
        <translation>Ausgenommene Befunde: %1</translation>
    </message>
    <message>
        <source>Findings that the baseline accepts: %1</source>
        <translation>Von der Baseline akzeptierte Befunde: %1</translation>
    </message>
    <message>
        <source>&quot;modwright fix&quot; can correct %1 of them.</source>
        <translation>&quot;modwright fix&quot; kann %1 davon korrigieren.</translation>
    </message>
    <message>
        <source>And %1 more like it in this file; --format json lists them all.</source>
        <translation>Und %1 weitere dieser Art in dieser Datei; --format json listet alle auf.</translation>
    </message>
    <message>
        <source>%1 is already there. Choose a new or empty folder.</source>
        <translation>%1 gibt es schon. Wählen Sie einen neuen oder leeren Ordner.</translation>
    </message>
    <message>
        <source>%1 cannot be made: %2.</source>
        <translation>%1 lässt sich nicht anlegen: %2.</translation>
    </message>
    <message>
        <source>Extracting was cancelled.</source>
        <translation>Das Entpacken wurde abgebrochen.</translation>
    </message>
    <message>
        <source>%1 cannot be read from the archive: %2. Nothing was extracted.</source>
        <translation>%1 lässt sich nicht aus dem Archiv lesen: %2. Nichts wurde entpackt.</translation>
    </message>
    <message>
        <source>%1 cannot be made.</source>
        <translation>%1 lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>The marks in %1 cannot be read: %2.</source>
        <translation>Die Markierungen in %1 sind nicht lesbar: %2.</translation>
    </message>
    <message>
        <source>The marks in %1 have format %2, from a newer Modwright.</source>
        <translation>Die Markierungen in %1 haben Format %2 aus einem neueren Modwright.</translation>
    </message>
    <message>
        <source>The marks in %1 are damaged. Mend the file, or delete it to start again.</source>
        <translation>Die Markierungen in %1 sind beschädigt. Reparieren Sie die Datei oder löschen Sie sie, um neu zu beginnen.</translation>
    </message>
    <message>
        <source>Not reviewed</source>
        <translation>Nicht begutachtet</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Freigegeben</translation>
    </message>
    <message>
        <source>Changed since marked</source>
        <translation>Seit Markierung geändert</translation>
    </message>
    <message>
        <source>Changed since it was approved</source>
        <translation>Seit Freigabe geändert</translation>
    </message>
    <message>
        <source>Changed since it needed work</source>
        <translation>Seit Beanstandung geändert</translation>
    </message>
    <message>
        <source>The marks cannot be saved in %1, which is in use or read-only.</source>
        <translation>Die Markierungen lassen sich nicht in %1 speichern: in Benutzung oder schreibgeschützt.</translation>
    </message>
    <message>
        <source>1 error must be fixed.</source>
        <translation>1 Fehler muss behoben werden.</translation>
    </message>
    <message>
        <source>%1 errors must be fixed.</source>
        <translation>%1 Fehler müssen behoben werden.</translation>
    </message>
    <message>
        <source>1 asset is marked as needing work.</source>
        <translation>1 Asset ist als zu überarbeiten markiert.</translation>
    </message>
    <message>
        <source>%1 assets are marked as needing work.</source>
        <translation>%1 Assets sind als zu überarbeiten markiert.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Nicht bereit</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Unvollständig</translation>
    </message>
    <message>
        <source>No errors were found, but some checks need the base game.</source>
        <translation>Keine Fehler gefunden, aber einige Prüfungen brauchen das Basisspiel.</translation>
    </message>
    <message>
        <source>No errors were found, but some things could not be checked.</source>
        <translation>Keine Fehler gefunden, aber einiges ließ sich nicht prüfen.</translation>
    </message>
    <message>
        <source>No errors were found. The warnings are worth a look.</source>
        <translation>Keine Fehler gefunden. Die Warnungen sind einen Blick wert.</translation>
    </message>
    <message>
        <source>No errors or warnings were found.</source>
        <translation>Keine Fehler oder Warnungen gefunden.</translation>
    </message>
    <message>
        <source>1 finding is waived.</source>
        <translation>1 Befund ist ausgenommen.</translation>
    </message>
    <message>
        <source>%1 findings are waived.</source>
        <translation>%1 Befunde sind ausgenommen.</translation>
    </message>
    <message>
        <source>1 asset has changed since it was marked.</source>
        <translation>1 Asset hat sich seit seiner Markierung geändert.</translation>
    </message>
    <message>
        <source>%1 assets have changed since they were marked.</source>
        <translation>%1 Assets haben sich seit ihrer Markierung geändert.</translation>
    </message>
    <message>
        <source>In 1 file</source>
        <translation>In 1 Datei</translation>
    </message>
    <message>
        <source>In %1 files</source>
        <translation>In %1 Dateien</translation>
    </message>
    <message>
        <source>None stated</source>
        <translation>Keine Angabe</translation>
    </message>
    <message>
        <source>%1% of %2</source>
        <translation>%1% von %2</translation>
    </message>
    <message>
        <source>Each asset whose game or contract states a triangle budget, and the heaviest of the rest.</source>
        <translation>Jedes Asset, dessen Spiel oder Vertrag ein Dreiecksbudget nennt, und die aufwendigsten der übrigen.</translation>
    </message>
    <message>
        <source>These waivers are in the mod&apos;s modwright.json, and count.</source>
        <translation>Diese Ausnahmen stehen in modwright.json des Mods und gelten.</translation>
    </message>
    <message>
        <source>These waivers came inside the archive. The reviewer trusts them, so they count.</source>
        <translation>Diese Ausnahmen kamen mit dem Archiv. Die begutachtende Person vertraut ihnen, daher gelten sie.</translation>
    </message>
    <message>
        <source>These waivers came inside the archive, and do not count until the reviewer trusts them.</source>
        <translation>Diese Ausnahmen kamen mit dem Archiv und gelten erst, wenn die begutachtende Person ihnen vertraut.</translation>
    </message>
    <message>
        <source>1 triangle</source>
        <translation>1 Dreieck</translation>
    </message>
    <message>
        <source>%1 triangles</source>
        <translation>%1 Dreiecke</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <translation>%1: %2. %3</translation>
    </message>
    <message>
        <source>Files: %1, of %2. Triangles: %3</source>
        <translation>Dateien: %1, zusammen %2. Dreiecke: %3</translation>
    </message>
    <message>
        <source>Approved: %1. Needing work: %2. Changed since marked: %3. Not reviewed: %4</source>
        <translation>Freigegeben: %1. Zu überarbeiten: %2. Seit Markierung geändert: %3. Nicht begutachtet: %4</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Markierungen</translation>
    </message>
    <message>
        <source>%1: %2 of %3 triangles</source>
        <translation>%1: %2 von %3 Dreiecken</translation>
    </message>
    <message>
        <source>No asset reads these files and no text file names them. A game may still load one by convention, so ask before deleting it.</source>
        <translation>Kein Asset liest diese Dateien, und keine Textdatei nennt sie. Ein Spiel kann sie dennoch per Konvention laden; fragen Sie also vor dem Löschen nach.</translation>
    </message>
    <message>
        <source>editor or system litter</source>
        <translation>Editor- oder Systemreste</translation>
    </message>
    <message>
        <source>Blender source</source>
        <translation>Blender-Quelldatei</translation>
    </message>
    <message>
        <source>Modwright&apos;s own file</source>
        <translation>Modwrights eigene Datei</translation>
    </message>
    <message>
        <source>compiled from a script that ships</source>
        <translation>aus einem mitgelieferten Skript kompiliert</translation>
    </message>
    <message>
        <source>the base game</source>
        <translation>das Basisspiel</translation>
    </message>
    <message>
        <source>a link to a folder, or out of the mod</source>
        <translation>ein Link auf einen Ordner oder aus dem Mod hinaus</translation>
    </message>
    <message>
        <source>the archive itself</source>
        <translation>das Archiv selbst</translation>
    </message>
    <message>
        <source>A release is made of a whole folder, such as %1.</source>
        <translation>Ein Release entsteht aus einem ganzen Ordner, etwa %1.</translation>
    </message>
    <message>
        <source>The name of the archive must end in .zip or .vl2.</source>
        <translation>Der Name des Archivs muss auf .zip oder .vl2 enden.</translation>
    </message>
    <message>
        <source>An archive cannot be packed over itself.</source>
        <translation>Ein Archiv kann sich beim Packen nicht selbst überschreiben.</translation>
    </message>
    <message>
        <source>SOURCE_DATE_EPOCH is %1, and must be whole seconds since 1970.</source>
        <translation>SOURCE_DATE_EPOCH ist %1, muss aber ganze Sekunden seit 1970 angeben.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 GiB.</source>
        <translation>%1 überschreitet das Limit von %2 GiB.</translation>
    </message>
    <message>
        <source>The name %1 has a backslash, which would unpack as a folder. Rename it.</source>
        <translation>Der Name %1 enthält einen Backslash, der beim Entpacken einen Ordner ergäbe. Ändern Sie ihn.</translation>
    </message>
    <message>
        <source>There is nothing here to pack.</source>
        <translation>Hier gibt es nichts zu packen.</translation>
    </message>
    <message>
        <source>A release may have at most %1 files, and %2 GiB between them.</source>
        <translation>Ein Release darf höchstens %1 Dateien mit zusammen %2 GiB haben.</translation>
    </message>
    <message>
        <source>root</source>
        <translation>Wurzel</translation>
    </message>
    <message>
        <source>%1 tris</source>
        <translation>%1 Tris</translation>
    </message>
    <message>
        <source>Name and custom properties</source>
        <translation>Name und eigene Eigenschaften</translation>
    </message>
    <message>
        <source>Text, a number, or JSON such as [1, 2, 3]. Unset it to remove it.</source>
        <translation>Text, eine Zahl oder JSON wie [1, 2, 3]. Zum Entfernen zurücksetzen.</translation>
    </message>
    <message>
        <source>Add a socket</source>
        <translation>Socket hinzufügen</translation>
    </message>
    <message>
        <source>Adds an empty under the root, marked as a socket.</source>
        <translation>Fügt unter der Wurzel ein als Socket gekennzeichnetes Empty hinzu.</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Slot</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Add a collider</source>
        <translation>Collider hinzufügen</translation>
    </message>
    <message>
        <source>Adds a collider around the hull, or around some meshes.</source>
        <translation>Fügt einen Collider um den Rumpf oder um einige Meshes hinzu.</translation>
    </message>
    <message>
        <source>Collider</source>
        <translation>Collider</translation>
    </message>
    <message>
        <source>Fit a collider</source>
        <translation>Collider anpassen</translation>
    </message>
    <message>
        <source>Moves and sizes a collider around the hull, or around some meshes.</source>
        <translation>Passt Lage und Größe eines Colliders an den Rumpf oder einige Meshes an.</translation>
    </message>
    <message>
        <source>Gives a socket another slot, or any other node another name.</source>
        <translation>Gibt einem Socket einen anderen Slot oder einem anderen Knoten einen anderen Namen.</translation>
    </message>
    <message>
        <source>New parent</source>
        <translation>Neuer Elternknoten</translation>
    </message>
    <message>
        <source>Change parent</source>
        <translation>Elternknoten ändern</translation>
    </message>
    <message>
        <source>Puts a node under another and leaves it where it is.</source>
        <translation>Ordnet einen Knoten einem anderen unter und lässt ihn an seinem Platz.</translation>
    </message>
    <message>
        <source>Mirror to the other side</source>
        <translation>Auf die andere Seite spiegeln</translation>
    </message>
    <message>
        <source>Moves the twin of a socket or collider to its mirror image, and adds the twin if there is none.</source>
        <translation>Setzt das Gegenstück eines Sockets oder Colliders an die gespiegelte Stelle und legt es bei Bedarf an.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Deletes a socket or collider. Whatever is under it stays where it is.</source>
        <translation>Löscht einen Socket oder Collider. Was darunter liegt, bleibt an seinem Platz.</translation>
    </message>
    <message>
        <source>Add a custom property</source>
        <translation>Eigene Eigenschaft hinzufügen</translation>
    </message>
    <message>
        <source>Sets one of a node&apos;s extras. An empty value removes it.</source>
        <translation>Setzt eines der extras eines Knotens. Ein leerer Wert entfernt es.</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>A socket already has the slot %1.</source>
        <translation>Ein Socket hat schon den Slot %1.</translation>
    </message>
    <message>
        <source>Around</source>
        <translation>Um</translation>
    </message>
    <message>
        <source>Names of meshes, with commas between them. The whole hull if unset.</source>
        <translation>Mesh-Namen, durch Kommas getrennt. Ohne Angabe der ganze Rumpf.</translation>
    </message>
    <message>
        <source>There is no node %1.</source>
        <translation>Es gibt keinen Knoten %1.</translation>
    </message>
    <message>
        <source>There is no geometry to fit.</source>
        <translation>Es gibt keine Geometrie zum Anpassen.</translation>
    </message>
    <message>
        <source>The slot %1 has no twin: it does not end in _l or _r.</source>
        <translation>Der Slot %1 hat kein Gegenstück: Er endet nicht auf _l oder _r.</translation>
    </message>
    <message>
        <source>This collider is a mesh. Mirror it in the program that made it.</source>
        <translation>Dieser Collider ist ein Mesh. Spiegeln Sie ihn in dem Programm, aus dem er stammt.</translation>
    </message>
    <message>
        <source>Give the collider a shape and a size first.</source>
        <translation>Geben Sie dem Collider zuerst Form und Größe.</translation>
    </message>
    <message>
        <source>Degrees about the model&apos;s X, then Y, then Z axis.</source>
        <translation>Grad um die X-, dann Y-, dann Z-Achse des Modells.</translation>
    </message>
    <message>
        <source>Half extents</source>
        <translation>Halbmaße</translation>
    </message>
    <message>
        <source>Half the width, height and length, in glTF&apos;s axes.</source>
        <translation>Halbe Breite, Höhe und Länge, in den Achsen von glTF.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>From the centre line to the surface.</source>
        <translation>Von der Mittellinie zur Oberfläche.</translation>
    </message>
    <message>
        <source>Along the collider&apos;s own Y axis, without a capsule&apos;s caps.</source>
        <translation>Entlang der Y-Achse des Colliders, ohne die Kappen einer Kapsel.</translation>
    </message>
    <message>
        <source>From the model&apos;s origin: +Y is up and +Z is forward.</source>
        <translation>Ab dem Ursprung des Modells: +Y ist oben, +Z vorn.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Zylinder</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>Kapsel</translation>
    </message>
    <message>
        <source>Sockets</source>
        <translation>Sockets</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Collider %1</source>
        <translation>Collider %1</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Colliders</source>
        <translation>Collider</translation>
    </message>
    <message>
        <source>%1 (no usable shape)</source>
        <translation>%1 (keine brauchbare Form)</translation>
    </message>
    <message>
        <source>a name of 1 to %1 characters, with at most %2 pairs of braces</source>
        <translation>ein Name aus 1 bis %1 Zeichen mit höchstens %2 Paaren geschweifter Klammern</translation>
    </message>
    <message>
        <source>a name whose braces pair up and hold no star, as in wheel_{l,r}*</source>
        <translation>ein Name, dessen geschweifte Klammern paarig sind und keinen Stern enthalten, wie wheel_{l,r}*</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>mit %1</translation>
    </message>
    <message>
        <source>named %1</source>
        <translation>namens %1</translation>
    </message>
    <message>
        <source>named %1 with %2</source>
        <translation>namens %1 mit %2</translation>
    </message>
    <message>
        <source>%1 has nothing to draw. %2</source>
        <translation>%1 hat nichts zu zeichnen. %2</translation>
    </message>
    <message>
        <source>This asset has no sockets.</source>
        <translation>Dieses Asset hat keine Sockets.</translation>
    </message>
    <message>
        <source>There is no socket %1. The sockets are %2.</source>
        <translation>Es gibt keinen Socket %1. Die Sockets sind %2.</translation>
    </message>
    <message>
        <source>There are %1 assets here. Name one, as in --asset %2.</source>
        <translation>Hier gibt es %1 Assets. Nennen Sie eines, etwa mit --asset %2.</translation>
    </message>
    <message>
        <source>%1 is ambiguous. It could be %2.</source>
        <translation>%1 ist mehrdeutig. Möglich sind %2.</translation>
    </message>
    <message>
        <source>There is no asset %1. Did you mean %2?</source>
        <translation>Es gibt kein Asset %1. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>There is no asset %1. &quot;modwright info&quot; lists them.</source>
        <translation>Es gibt kein Asset %1. &quot;modwright info&quot; listet sie auf.</translation>
    </message>
    <message>
        <source>There is no field %1. Did you mean %2?</source>
        <translation>Es gibt kein Feld %1. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>There is no field %1: this asset has no fields that can be read.</source>
        <translation>Es gibt kein Feld %1: Dieses Asset hat keine lesbaren Felder.</translation>
    </message>
    <message>
        <source>There is no field %1. The fields are %2.</source>
        <translation>Es gibt kein Feld %1. Die Felder sind %2.</translation>
    </message>
    <message>
        <source>%1 needs %2, which must be %3.</source>
        <translation>%1 braucht %2. Verlangt: %3.</translation>
    </message>
    <message>
        <source>%1 has no argument %2.</source>
        <translation>%1 hat kein Argument %2.</translation>
    </message>
    <message>
        <source>There is no rule %1. Did you mean %2?</source>
        <translation>Es gibt keine Regel %1. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>There is no rule %1. &quot;modwright rules&quot; lists them.</source>
        <translation>Es gibt keine Regel %1. &quot;modwright rules&quot; listet sie auf.</translation>
    </message>
    <message>
        <source>The contract %1 is no file that can be read. The shipped ones are %2.</source>
        <translation>Der Vertrag %1 ist keine lesbare Datei. Mitgeliefert sind %2.</translation>
    </message>
    <message>
        <source>%1 is an archive, which is read-only. Extract it to edit it.</source>
        <translation>%1 ist ein Archiv und damit schreibgeschützt. Entpacken Sie es zum Bearbeiten.</translation>
    </message>
    <message>
        <source>The base game %1 is no folder or archive inside the mod, so it was not read.</source>
        <translation>Das Basisspiel %1 ist kein Ordner oder Archiv im Mod und wurde daher nicht gelesen.</translation>
    </message>
    <message>
        <source>The base game %1 was not read, since the mod was opened as part of an archive or of a larger folder.</source>
        <translation>Das Basisspiel %1 wurde nicht gelesen, da der Mod als Teil eines Archivs oder größeren Ordners geöffnet wurde.</translation>
    </message>
    <message>
        <source>Pass it as --base, or confirm it in the window.</source>
        <translation>Übergeben Sie es mit --base oder bestätigen Sie es im Fenster.</translation>
    </message>
    <message>
        <source>Ignores %1</source>
        <translation>Ignoriert %1</translation>
    </message>
    <message>
        <source>every rule</source>
        <translation>jede Regel</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Turns off %1</source>
        <translation>Deaktiviert %1</translation>
    </message>
    <message>
        <source>Waives %1</source>
        <translation>Nimmt %1 aus</translation>
    </message>
    <message>
        <source>Makes %1 an error</source>
        <translation>Macht %1 zum Fehler</translation>
    </message>
    <message>
        <source>Makes %1 a warning</source>
        <translation>Macht %1 zur Warnung</translation>
    </message>
    <message>
        <source>Makes %1 a note</source>
        <translation>Macht %1 zum Hinweis</translation>
    </message>
    <message>
        <source>Name a rule, a path or an asset.</source>
        <translation>Nennen Sie eine Regel, einen Pfad oder ein Asset.</translation>
    </message>
    <message>
        <source>Give a reason, so that a reviewer can judge it.</source>
        <translation>Nennen Sie einen Grund, damit andere ihn beurteilen können.</translation>
    </message>
    <message>
        <source>%1 cannot be read, so nothing can be added to it.</source>
        <translation>%1 ist nicht lesbar und lässt sich daher nicht ergänzen.</translation>
    </message>
    <message>
        <source>%1 has no such entry.</source>
        <translation>%1 hat keinen solchen Eintrag.</translation>
    </message>
    <message>
        <source>&quot;rules&quot; must be an object of severities by rule.</source>
        <translation>&quot;rules&quot; muss ein Objekt mit Stufen je Regel sein.</translation>
    </message>
    <message>
        <source>%1 must be a list.</source>
        <translation>%1 muss eine Liste sein.</translation>
    </message>
    <message>
        <source>It has no effect until it is corrected.</source>
        <translation>Bis zur Korrektur bleibt es wirkungslos.</translation>
    </message>
    <message>
        <source>This entry must be an object, with a &quot;reason&quot;.</source>
        <translation>Dieser Eintrag muss ein Objekt mit &quot;reason&quot; sein.</translation>
    </message>
    <message>
        <source>A waiver has no %1. Did you mean %2?</source>
        <translation>Eine Ausnahme kennt kein %1. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>%1 must be text.</source>
        <translation>%1 muss Text sein.</translation>
    </message>
    <message>
        <source>The severity is %1, and must be error, warning, note or off.</source>
        <translation>Die Stufe ist %1, muss aber error, warning, note oder off sein.</translation>
    </message>
    <message>
        <source>This entry names no rule, path or asset.</source>
        <translation>Dieser Eintrag nennt weder Regel noch Pfad noch Asset.</translation>
    </message>
    <message>
        <source>%1, and gives no reason.</source>
        <translation>%1 und nennt keinen Grund.</translation>
    </message>
    <message>
        <source>Make it an object with a &quot;reason&quot;, so that a reviewer can judge it.</source>
        <translation>Machen Sie daraus ein Objekt mit &quot;reason&quot;, damit andere es beurteilen können.</translation>
    </message>
    <message>
        <source>%1, where nothing is found any more.</source>
        <translation>%1, wo nichts mehr gefunden wird.</translation>
    </message>
    <message>
        <source>Remove it, so that it cannot hide a new fault.</source>
        <translation>Entfernen Sie sie, damit sie keinen neuen Fehler verdeckt.</translation>
    </message>
    <message>
        <source>Remove the waiver</source>
        <translation>Ausnahme entfernen</translation>
    </message>
    <message>
        <source>There is nothing here to check.</source>
        <translation>Hier gibt es nichts zu prüfen.</translation>
    </message>
    <message>
        <source>Open a mod&apos;s folder or archive, a glTF or GLB model, or a spec.</source>
        <translation>Öffnen Sie den Ordner oder das Archiv eines Mods, ein glTF- oder GLB-Modell oder eine Spec.</translation>
    </message>
    <message>
        <source>Where to write it. Missing folders are made.</source>
        <translation>Der Zielort. Fehlende Ordner werden angelegt.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Writes the dart as one GLB in metres, with its colours and its print.</source>
        <translation>Schreibt den Dart als eine GLB in Metern, mit Farben und Aufdruck.</translation>
    </message>
    <message>
        <source>%1 is there already. Choose another name.</source>
        <translation>%1 gibt es schon. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Key %1 of %2</source>
        <translation>Key %1 von %2</translation>
    </message>
    <message>
        <source>One particle from birth to death</source>
        <translation>Ein Partikel von Anfang bis Ende</translation>
    </message>
    <message>
        <source>Unset %1 of %2</source>
        <translation>%1 von %2 zurücksetzen</translation>
    </message>
    <message>
        <source>Set %1 of %2</source>
        <translation>%1 von %2 setzen</translation>
    </message>
    <message>
        <source>Ctrl+click a name, or press F12, to go to its datablock.</source>
        <translation>Strg+Klick auf einen Namen oder F12 führt zu seinem Datablock.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>%1 ist nicht lesbar: %2</translation>
    </message>
    <message>
        <source>%1 is over %2 MiB, which is too large for a texture.</source>
        <translation>%1 hat über %2 MiB und ist zu groß für eine Textur.</translation>
    </message>
    <message>
        <source>There is a texture called %1 already. Choose that, or rename the file.</source>
        <translation>Es gibt schon eine Textur namens %1. Wählen Sie diese oder benennen Sie die Datei um.</translation>
    </message>
    <message>
        <source>parent</source>
        <translation>Elternblock</translation>
    </message>
    <message>
        <source>The script works %1 out, so it is left alone. Type a value over the expression to replace it.</source>
        <translation>Das Skript berechnet %1, daher bleibt es unverändert. Überschreiben Sie den Ausdruck mit einem Wert, um ihn zu ersetzen.</translation>
    </message>
    <message>
        <source>%1 sources</source>
        <translation>%1 Quellen</translation>
    </message>
    <message>
        <source>Add to the library</source>
        <translation>Zur Bibliothek hinzufügen</translation>
    </message>
    <message>
        <source>Copies the models of %1 into a pack, and records where they came from.</source>
        <translation>Kopiert die Modelle aus %1 in ein Paket und erfasst ihre Herkunft.</translation>
    </message>
    <message>
        <source>Adding models</source>
        <translation>Füge Modelle hinzu</translation>
    </message>
    <message>
        <source>Write the credits</source>
        <translation>Namensnennung schreiben</translation>
    </message>
    <message>
        <source>Writes the attribution for the whole library, or for the models that a mod has from it.</source>
        <translation>Schreibt die Namensnennung für die ganze Bibliothek oder für die Modelle eines Mods daraus.</translation>
    </message>
    <message>
        <source>Mod&apos;s folder</source>
        <translation>Mod-Ordner</translation>
    </message>
    <message>
        <source>If unset, all of the library is credited.</source>
        <translation>Ohne Angabe wird die ganze Bibliothek genannt.</translation>
    </message>
    <message>
        <source>Inside the mod, or the library.</source>
        <translation>Im Mod oder in der Bibliothek.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>The library is no longer open.</source>
        <translation>Die Bibliothek ist nicht mehr geöffnet.</translation>
    </message>
    <message>
        <source>None of that mod&apos;s models is from this library.</source>
        <translation>Kein Modell dieses Mods stammt aus dieser Bibliothek.</translation>
    </message>
    <message>
        <source>%1 must be the name of a file inside the folder.</source>
        <translation>%1 muss der Name einer Datei im Ordner sein.</translation>
    </message>
    <message>
        <source>%1 exists. Choose another name, or replace it.</source>
        <translation>%1 existiert. Wählen Sie einen anderen Namen oder ersetzen Sie die Datei.</translation>
    </message>
    <message>
        <source>Choose the mod</source>
        <translation>Mod wählen</translation>
    </message>
    <message>
        <source>The model is copied into the mod in metres, uncompressed, and with its credit inside it.</source>
        <translation>Das Modell wird in Metern, unkomprimiert und samt Namensnennung in den Mod kopiert.</translation>
    </message>
    <message>
        <source>It is made if it is missing.</source>
        <translation>Wird bei Bedarf angelegt.</translation>
    </message>
    <message>
        <source>Model&apos;s file</source>
        <translation>Modelldatei</translation>
    </message>
    <message>
        <source>Inside the mod.</source>
        <translation>Im Mod.</translation>
    </message>
    <message>
        <source>That cannot be made in this mod.</source>
        <translation>Das lässt sich in diesem Mod nicht anlegen.</translation>
    </message>
    <message>
        <source>Socket</source>
        <translation>Socket</translation>
    </message>
    <message>
        <source>Or a model</source>
        <translation>Oder ein Modell</translation>
    </message>
    <message>
        <source>From anywhere on this machine.</source>
        <translation>Von beliebigem Ort auf diesem Rechner.</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>Anbringen</translation>
    </message>
    <message>
        <source>Puts an asset on a socket at its true size, to check the fit. No file changes.</source>
        <translation>Setzt ein Asset in wahrer Größe auf einen Socket, um die Passung zu prüfen. Keine Datei ändert sich.</translation>
    </message>
    <message>
        <source>Choose an asset or a model.</source>
        <translation>Wählen Sie ein Asset oder ein Modell.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 an %2</translation>
    </message>
    <message>
        <source>Attached as a preview: %1.</source>
        <translation>Als Vorschau angebracht: %1.</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>Abnehmen</translation>
    </message>
    <message>
        <source>Attach to a socket…</source>
        <translation>An Socket anbringen…</translation>
    </message>
    <message>
        <source>Shows any asset on a socket, to check the fit. No file changes.</source>
        <translation>Zeigt ein beliebiges Asset an einem Socket, um die Passung zu prüfen. Keine Datei ändert sich.</translation>
    </message>
    <message>
        <source>Nothing would change.</source>
        <translation>Nichts würde sich ändern.</translation>
    </message>
    <message>
        <source>origin</source>
        <translation>Ursprung</translation>
    </message>
    <message>
        <source>The viewport shows the result. You can undo it, and nothing is written until you save.</source>
        <translation>Der Viewport zeigt das Ergebnis. Sie können es rückgängig machen; geschrieben wird erst beim Speichern.</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>Hochachse</translation>
    </message>
    <message>
        <source>As the file says, or else Y</source>
        <translation>Laut Datei, sonst Y</translation>
    </message>
    <message>
        <source>Triangle target (0 keeps all)</source>
        <translation>Dreiecksziel (0 behält alle)</translation>
    </message>
    <message>
        <source>The model needs a folder to go into.</source>
        <translation>Das Modell braucht einen Zielordner.</translation>
    </message>
    <message>
        <source>The asset has changed, and this can no longer be done.</source>
        <translation>Das Asset hat sich geändert; dies ist nicht mehr möglich.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleiche</translation>
    </message>
    <message>
        <source>It is not in this version.</source>
        <translation>In dieser Version nicht enthalten.</translation>
    </message>
    <message>
        <source>A changed asset shows here.</source>
        <translation>Hier erscheint ein geändertes Asset.</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>Prüfe %1</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lese…</translation>
    </message>
    <message>
        <source>Extracting</source>
        <translation>Entpacke</translation>
    </message>
    <message>
        <source>Packing</source>
        <translation>Packe</translation>
    </message>
    <message>
        <source>%1 before compression · %2</source>
        <translation>%1 unkomprimiert · %2</translation>
    </message>
    <message>
        <source>%1 also changed on disk. Choose which version to keep first.</source>
        <translation>%1 wurde auch auf dem Datenträger geändert. Wählen Sie zuerst, welche Version bleibt.</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Prüfe</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>%1 erstellen</translation>
    </message>
    <message>
        <source>%1

Your edits are still here.</source>
        <translation>%1

Ihre Änderungen sind noch da.</translation>
    </message>
    <message>
        <source>Working out the fixes</source>
        <translation>Ermittle Korrekturen</translation>
    </message>
    <message>
        <source>This rule, for %1</source>
        <translation>Diese Regel, für %1</translation>
    </message>
    <message>
        <source>This rule, in %1</source>
        <translation>Diese Regel, in %1</translation>
    </message>
    <message>
        <source>This rule, in the folder %1</source>
        <translation>Diese Regel, im Ordner %1</translation>
    </message>
    <message>
        <source>This rule, in the whole mod</source>
        <translation>Diese Regel, im ganzen Mod</translation>
    </message>
    <message>
        <source>Every rule, in %1</source>
        <translation>Jede Regel, in %1</translation>
    </message>
    <message>
        <source>Every rule, in the folder %1</source>
        <translation>Jede Regel, im Ordner %1</translation>
    </message>
    <message>
        <source>Covers</source>
        <translation>Umfasst</translation>
    </message>
    <message>
        <source>Counts as</source>
        <translation>Gilt als</translation>
    </message>
    <message>
        <source>Nothing: it is waived</source>
        <translation>Nichts: ausgenommen</translation>
    </message>
    <message>
        <source>A note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>A warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>An error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Reviewers will read it. It is kept in %1.</source>
        <translation>Wird bei der Begutachtung gelesen und in %1 gespeichert.</translation>
    </message>
    <message>
        <source>Change the waiver</source>
        <translation>Ausnahme ändern</translation>
    </message>
    <message>
        <source>Waive, or change the severity…</source>
        <translation>Ausnehmen oder Stufe ändern…</translation>
    </message>
    <message>
        <source>Add the waiver</source>
        <translation>Ausnahme hinzufügen</translation>
    </message>
    <message>
        <source>Edit the waiver…</source>
        <translation>Ausnahme bearbeiten…</translation>
    </message>
    <message>
        <source>Modwright closed unexpectedly. Your unsaved changes to %1 are back.</source>
        <translation>Modwright wurde unerwartet beendet. Ihre ungespeicherten Änderungen an %1 sind wiederhergestellt.</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>This is the game&apos;s own. Editing it makes an override in the mod.</source>
        <translation>Dies gehört zum Spiel. Beim Bearbeiten entsteht ein Override im Mod.</translation>
    </message>
    <message>
        <source>%1 is being written or is gone. You are looking at the last whole version.</source>
        <translation>%1 wird gerade geschrieben oder fehlt. Sie sehen die letzte vollständige Version.</translation>
    </message>
    <message>
        <source>%1 changed on disk while you had unsaved edits.</source>
        <translation>%1 wurde auf dem Datenträger geändert, während Sie ungespeicherte Änderungen hatten.</translation>
    </message>
    <message>
        <source>Use the file on disk</source>
        <translation>Datei übernehmen</translation>
    </message>
    <message>
        <source>Keep my edits</source>
        <translation>Meine Änderungen behalten</translation>
    </message>
    <message>
        <source>Not applied yet. Line %1: %2</source>
        <translation>Noch nicht übernommen. Zeile %1: %2</translation>
    </message>
    <message>
        <source>Grid %1 %2</source>
        <translation>Raster %1 %2</translation>
    </message>
    <message>
        <source>Models cannot be drawn, because OpenGL is not available. Install a graphics driver, or Mesa for drawing in software.</source>
        <translation>Modelle lassen sich nicht zeichnen, weil OpenGL fehlt. Installieren Sie einen Grafiktreiber oder Mesa für Software-Rendering.</translation>
    </message>
    <message>
        <source>Models cannot be drawn, because the graphics driver offers OpenGL %1.%2 and 3.3 is needed.</source>
        <translation>Modelle lassen sich nicht zeichnen, weil der Grafiktreiber OpenGL %1.%2 bietet, aber 3.3 nötig ist.</translation>
    </message>
    <message>
        <source>The graphics driver did not finish the picture.</source>
        <translation>Der Grafiktreiber hat das Bild nicht fertiggestellt.</translation>
    </message>
    <message>
        <source>A picture cannot be %1 × %2 pixels. Each side must be from 1 to %3, and the whole no larger than 8192 × 8192.</source>
        <translation>Ein Bild kann nicht %1 × %2 Pixel haben. Jede Seite muss zwischen 1 und %3 liegen, das Ganze höchstens 8192 × 8192 groß sein.</translation>
    </message>
    <message>
        <source>In flight</source>
        <translation>Im Flug</translation>
    </message>
    <message>
        <source>Provenance</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>point</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>barrel</source>
        <translation>Barrel</translation>
    </message>
    <message>
        <source>stem</source>
        <translation>Schaft</translation>
    </message>
    <message>
        <source>flight</source>
        <translation>Flight</translation>
    </message>
    <message>
        <source>Only Modwright starts this program. Use &quot;modwright import&quot;.</source>
        <translation>Nur Modwright startet dieses Programm. Verwenden Sie &quot;modwright import&quot;.</translation>
    </message>
    <message>
        <source>Importing needs modwright-import, which could not be started: %1.</source>
        <translation>Zum Importieren wird modwright-import gebraucht, das sich nicht starten ließ: %1.</translation>
    </message>
    <message>
        <source>The program that builds bikes. Leave it empty to use the one on PATH.</source>
        <translation>Das Programm, das Bikes baut. Leer lassen, um das aus PATH zu verwenden.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Takes effect at the next start, and for the command line too.</source>
        <translation>Gilt ab dem nächsten Start, auch für die Kommandozeile.</translation>
    </message>
    <message>
        <source>The system&apos;s language</source>
        <translation>Systemsprache</translation>
    </message>
    <message>
        <source>The stem&apos;s thread is at z = %1 mm, so it is drawn with its thread in the flight.</source>
        <translation>Das Gewinde des Schafts liegt bei z = %1 mm, daher wird er mit dem Gewinde im Flight gezeichnet.</translation>
    </message>
    <message>
        <source>Put the shoulder at the origin, with the thread in front of it.</source>
        <translation>Legen Sie die Schulter in den Ursprung, mit dem Gewinde davor.</translation>
    </message>
    <message>
        <source>%1 is also baked as %2, so one bake overwrites the other.</source>
        <translation>%1 wird ebenfalls als %2 gebacken, daher überschreibt ein Bake den anderen.</translation>
    </message>
    <message>
        <source>Give one of the two another name.</source>
        <translation>Geben Sie einer der beiden einen anderen Namen.</translation>
    </message>
    <message>
        <source>Two munitions have one resource name</source>
        <translation>Zwei Munitionen haben denselben Ressourcennamen</translation>
    </message>
    <message>
        <source>The Lab names its files after it, so the second bake replaces the first, and the pawns of both fire the same thing. On Windows, letter case makes no difference.</source>
        <translation>Das Lab benennt seine Dateien danach, also ersetzt der zweite Bake den ersten, und die Pawns beider feuern dasselbe. Unter Windows spielt die Groß- und Kleinschreibung keine Rolle.</translation>
    </message>
    <message>
        <source>it is now %1</source>
        <translation>heißt jetzt %1</translation>
    </message>
    <message>
        <source>it was %1</source>
        <translation>hieß zuvor %1</translation>
    </message>
    <message>
        <source>Drew %1 of %2</source>
        <translation>%1 von %2 gezeichnet</translation>
    </message>
    <message>
        <source>There is nothing to draw.</source>
        <translation>Es gibt nichts zu zeichnen.</translation>
    </message>
    <message>
        <source>Draw every asset, each to a PNG of 512x512 in the folder that -o names</source>
        <translation>Jedes Asset als PNG mit 512x512 in den Ordner zeichnen, den -o nennt</translation>
    </message>
    <message>
        <source>Give either --all or --asset, not both.</source>
        <translation>Geben Sie entweder --all oder --asset an, nicht beides.</translation>
    </message>
    <message>
        <source>--output cannot be empty.</source>
        <translation>--output darf nicht leer sein.</translation>
    </message>
    <message>
        <source>Accepted, as by every command, and not used</source>
        <translation>Wird wie von jedem Befehl angenommen, aber nicht verwendet</translation>
    </message>
    <message>
        <source>The waivers in %1 did not count in the archive, but do now. &quot;modwright waive&quot; lists and removes them.</source>
        <translation>Die Ausnahmen in %1 galten im Archiv nicht, jetzt aber schon. &quot;modwright waive&quot; listet und entfernt sie.</translation>
    </message>
</context>
<context>
    <name>mw::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Time, in milliseconds</source>
        <translation>Zeit in Millisekunden</translation>
    </message>
    <message>
        <source>Show the lanes</source>
        <translation>Spuren zeigen</translation>
    </message>
    <message>
        <source>%1 / %2 s</source>
        <translation>%1 / %2 s</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
</context>
<context>
    <name>mw::TimelineLanes</name>
    <message>
        <source>Lanes</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Solo: show only this</source>
        <translation>Solo: nur dies zeigen</translation>
    </message>
    <message>
        <source>Mute: hide this</source>
        <translation>Stumm: dies ausblenden</translation>
    </message>
    <message>
        <source>%1
Click to select it, and again to go to it.</source>
        <translation>%1
Ein Klick wählt es aus, ein weiterer führt dorthin.</translation>
    </message>
    <message>
        <source>Solo %1</source>
        <translation>%1 solo</translation>
    </message>
    <message>
        <source>Mute %1</source>
        <translation>%1 stumm</translation>
    </message>
</context>
<context>
    <name>mw::TimelineTrack</name>
    <message>
        <source>%1, from %2 s to %3 s</source>
        <translation>%1, von %2 s bis %3 s</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>mw::ValueEdit</name>
    <message>
        <source>List the choices</source>
        <translation>Auswahl anzeigen</translation>
    </message>
</context>
<context>
    <name>mw::ViewMenus</name>
    <message>
        <source>&amp;Overlays</source>
        <translation>&amp;Overlays</translation>
    </message>
    <message>
        <source>&amp;Shading</source>
        <translation>&amp;Schattierung</translation>
    </message>
    <message>
        <source>&amp;Camera</source>
        <translation>&amp;Kamera</translation>
    </message>
    <message>
        <source>Show overlays</source>
        <translation>Overlays zeigen</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>Beleuchtet</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>Drahtgitter</translation>
    </message>
    <message>
        <source>Normals</source>
        <translation>Normalen</translation>
    </message>
    <message>
        <source>Back faces</source>
        <translation>Rückseiten</translation>
    </message>
    <message>
        <source>UV checker</source>
        <translation>UV-Schachbrett</translation>
    </message>
    <message>
        <source>Anti-aliasing</source>
        <translation>Kantenglättung</translation>
    </message>
    <message>
        <source>Frame all	Home</source>
        <translation>Alles zeigen	Home</translation>
    </message>
    <message>
        <source>Frame selected	F</source>
        <translation>Auswahl zeigen	F</translation>
    </message>
    <message>
        <source>Three-quarter</source>
        <translation>Dreiviertel</translation>
    </message>
    <message>
        <source>Front	Num 1</source>
        <translation>Vorn	Num 1</translation>
    </message>
    <message>
        <source>Side	Num 3</source>
        <translation>Seite	Num 3</translation>
    </message>
    <message>
        <source>Top	Num 7</source>
        <translation>Oben	Num 7</translation>
    </message>
    <message>
        <source>Save this view as a picture…</source>
        <translation>Ansicht als Bild speichern…</translation>
    </message>
    <message>
        <source>Save picture: %1…</source>
        <translation>Bild speichern: %1…</translation>
    </message>
    <message>
        <source>Save picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg)</source>
        <translation>Bilder (*.png *.jpg)</translation>
    </message>
</context>
<context>
    <name>mw::Viewport</name>
    <message>
        <source>3D view</source>
        <translation>3D-Ansicht</translation>
    </message>
    <message>
        <source>Arrow keys orbit, Home frames everything and F frames the selection.</source>
        <translation>Pfeiltasten umkreisen, Pos1 zeigt alles, F die Auswahl.</translation>
    </message>
</context>
<context>
    <name>mw::WelcomePage</name>
    <message>
        <source>See what is wrong with a mod, and fix it, before you launch the game.</source>
        <translation>Fehler in einem Mod finden und beheben, bevor Sie das Spiel starten.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Or look around first</source>
        <translation>Oder erst umsehen</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>You can also drop a folder, a zip or a file anywhere in this window.</source>
        <translation>Sie können auch einen Ordner, ein Zip oder eine Datei in dieses Fenster ziehen.</translation>
    </message>
</context>
<context>
    <name>mw::WrappedTree</name>
    <message>
        <source>No problems</source>
        <translation>Keine Probleme</translation>
    </message>
    <message>
        <source>%1, and %2 more like it</source>
        <translation>%1 und %2 weitere dieser Art</translation>
    </message>
</context>
<context>
    <name>mw::bikes::BuildMenu</name>
    <message>
        <source>Build with Blender</source>
        <translation>Mit Blender bauen</translation>
    </message>
    <message>
        <source>Copy edits as a Blender script</source>
        <translation>Änderungen als Blender-Skript kopieren</translation>
    </message>
    <message>
        <source>Choose Blender…</source>
        <translation>Blender wählen…</translation>
    </message>
    <message>
        <source>Exports this bike&apos;s .blend in bikes-src, applies the spec and checks the result.</source>
        <translation>Exportiert die .blend dieses Bikes in bikes-src, wendet die Spec an und prüft das Ergebnis.</translation>
    </message>
    <message>
        <source>Copies Python that makes your edits to the GLB in its .blend.</source>
        <translation>Kopiert Python-Code, der Ihre Änderungen an der GLB in deren .blend ausführt.</translation>
    </message>
    <message>
        <source>The build replaces the GLB of %1, which has unsaved edits. Only saved edits can be reapplied afterwards.</source>
        <translation>Der Build ersetzt die GLB von %1, die ungespeicherte Änderungen hat. Nur gespeicherte lassen sich danach erneut anwenden.</translation>
    </message>
    <message>
        <source>Save and build</source>
        <translation>Speichern und bauen</translation>
    </message>
    <message>
        <source>Build without them</source>
        <translation>Ohne sie bauen</translation>
    </message>
    <message>
        <source>%1 was not built. %2</source>
        <translation>%1 wurde nicht gebaut. %2</translation>
    </message>
    <message>
        <source>The export of %1 changed nothing.</source>
        <translation>Der Export von %1 hat nichts geändert.</translation>
    </message>
    <message>
        <source>Choose Blender</source>
        <translation>Blender wählen</translation>
    </message>
</context>
<context>
    <name>mw::bikes::SourceBanners</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n weiteres</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>The last export of %1 dropped your edits to %2.</source>
        <translation>Der letzte Export von %1 hat Ihre Änderungen an %2 verworfen.</translation>
    </message>
    <message>
        <source>The next export of %1 would overwrite your edits to this GLB. Saved edits to nodes and material roles are remembered.</source>
        <translation>Der nächste Export von %1 würde Ihre Änderungen an dieser GLB überschreiben. Gespeicherte Änderungen an Knoten und Materialrollen werden gemerkt.</translation>
    </message>
    <message>
        <source>Copy as Blender script</source>
        <translation>Als Blender-Skript kopieren</translation>
    </message>
    <message>
        <source>Reapply</source>
        <translation>Neu anwenden</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>The edits to %1 were left out: the export lacks those parts or their parents.</source>
        <translation>Die Änderungen an %1 wurden ausgelassen: Dem Export fehlen diese Teile oder ihre Elternknoten.</translation>
    </message>
    <message>
        <source>Reapply edits</source>
        <translation>Änderungen neu anwenden</translation>
    </message>
</context>
<context>
    <name>mw::darts::BuildPanel</name>
    <message>
        <source>Export GLB…</source>
        <translation>GLB exportieren…</translation>
    </message>
    <message>
        <source>moulded</source>
        <translation>gegossen</translation>
    </message>
    <message>
        <source>generated</source>
        <translation>generiert</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Kopie speichern…</translation>
    </message>
    <message>
        <source>Save as a dart…</source>
        <translation>Als Dart speichern…</translation>
    </message>
    <message>
        <source>The flight is moulded and keeps its own shaft, so no stem is drawn.</source>
        <translation>Der Flight ist einteilig gegossen und hat seinen eigenen Schaft; daher wird kein weiterer gezeichnet.</translation>
    </message>
    <message>
        <source>There is no such part here, so a generated one is drawn. File &gt; New makes one.</source>
        <translation>Hier gibt es kein solches Teil, daher wird ein generiertes gezeichnet. Datei &gt; Neu legt eines an.</translation>
    </message>
    <message>
        <source>A tile sets the item&apos;s part. The rest is only tried on.</source>
        <translation>Eine Kachel legt das Teil des Artikels fest. Der Rest ist nur zur Probe.</translation>
    </message>
    <message>
        <source>Only tried on. The Form tab has the record.</source>
        <translation>Nur zur Probe. Der Datensatz steht im Tab Formular.</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
</context>
<context>
    <name>mw::darts::DartBench</name>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>Only a saved dart can have a picture on its flight. Save this as a dart first.</source>
        <translation>Nur ein gespeicherter Dart kann ein Bild auf dem Flight haben. Speichern Sie dies zuerst als Dart.</translation>
    </message>
    <message>
        <source>Export the dart as a GLB…</source>
        <translation>Dart als GLB exportieren…</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Setup</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>Parts for the slot %1</source>
        <translation>Teile für den Slot %1</translation>
    </message>
    <message>
        <source>Replaces the one in %1</source>
        <translation>Ersetzt das in %1</translation>
    </message>
    <message>
        <source>The game does not offer it: %1</source>
        <translation>Das Spiel bietet es nicht an: %1</translation>
    </message>
    <message>
        <source>The game draws a generated part: %1</source>
        <translation>Das Spiel zeichnet ein generiertes Teil: %1</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
</context>
<context>
    <name>mw::darts::HandleTool</name>
    <message>
        <source>Drag %1</source>
        <translation>%1 ziehen</translation>
    </message>
    <message>
        <source>‹ %1 %2 ›</source>
        <translation>‹ %1 %2 ›</translation>
    </message>
</context>
<context>
    <name>mw::darts::MatchPanel</name>
    <message>
        <source>Try a look to see which part the game picks. Most keys win, then the nearest length, then the part added last.</source>
        <translation>Testen Sie, welches Teil das Spiel für einen Look wählt. Es gewinnen die meisten Schlüssel, dann die nächste Länge, dann das zuletzt hinzugefügte Teil.</translation>
    </message>
    <message>
        <source>The look names %1, so the match is not needed.</source>
        <translation>Der Look nennt %1; das Match wird daher nicht gebraucht.</translation>
    </message>
    <message>
        <source>The game picks %1.</source>
        <translation>Das Spiel wählt %1.</translation>
    </message>
    <message>
        <source>No part suits the look, so the game draws a generated one.</source>
        <translation>Kein Teil passt zum Look, daher zeichnet das Spiel ein generiertes.</translation>
    </message>
</context>
<context>
    <name>mw::effects::ColorPad</name>
    <message>
        <source>Colour of the key</source>
        <translation>Farbe des Keys</translation>
    </message>
    <message>
        <source>The colour of the current key.
Arrows change its shade; Page Up and Page Down its hue.</source>
        <translation>Die Farbe des aktuellen Keys.
Pfeiltasten ändern die Abstufung, Bild auf und Bild ab den Farbton.</translation>
    </message>
</context>
<context>
    <name>mw::effects::ConeTool</name>
    <message>
        <source>Drag %1 of %2</source>
        <translation>%1 von %2 ziehen</translation>
    </message>
</context>
<context>
    <name>mw::effects::GraphView</name>
    <message>
        <source>What uses what</source>
        <translation>Was nutzt was</translation>
    </message>
    <message>
        <source>%1 is declared in no script that was read.</source>
        <translation>%1 ist in keinem gelesenen Skript deklariert.</translation>
    </message>
    <message>
        <source>%1(%2) in %3</source>
        <translation>%1(%2) in %3</translation>
    </message>
    <message>
        <source>Used by %1 as %2</source>
        <translation>Von %1 als %2 genutzt</translation>
    </message>
    <message>
        <source>Uses %1 as %2</source>
        <translation>Nutzt %1 als %2</translation>
    </message>
    <message>
        <source>The game leaves that field empty.</source>
        <translation>Das Spiel lässt dieses Feld leer.</translation>
    </message>
    <message>
        <source>Also used by %1</source>
        <translation>Auch genutzt von %1</translation>
    </message>
    <message>
        <source>Also uses %1</source>
        <translation>Nutzt auch %1</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>not in the mod</source>
        <translation>nicht im Mod</translation>
    </message>
    <message>
        <source>%1, base game</source>
        <translation>%1, Basisspiel</translation>
    </message>
    <message>
        <source>Double-click to go there.</source>
        <translation>Doppelklick führt dorthin.</translation>
    </message>
</context>
<context>
    <name>mw::effects::KeyCurve</name>
    <message>
        <source>Drag a key, with Shift to keep to one direction.
Double-click adds a key, and Delete removes one.
Arrows nudge it; Page Up and Page Down choose another.</source>
        <translation>Ziehen Sie einen Key, mit Umschalt in nur eine Richtung.
Doppelklick fügt einen Key hinzu, Entf entfernt einen.
Pfeiltasten verschieben ihn; Bild auf und Bild ab wählen einen anderen.</translation>
    </message>
    <message>
        <source>Key %1: %2</source>
        <translation>Key %1: %2</translation>
    </message>
    <message>
        <source>%1% of the life</source>
        <translation>%1% der Lebensdauer</translation>
    </message>
    <message>
        <source>alpha %1 at %2</source>
        <translation>Alpha %1 bei %2</translation>
    </message>
    <message>
        <source>%1 %2 at %3</source>
        <translation>%1 %2 bei %3</translation>
    </message>
    <message>
        <source>Move key %1</source>
        <translation>Key %1 verschieben</translation>
    </message>
    <message>
        <source>Add a key</source>
        <translation>Key hinzufügen</translation>
    </message>
    <message>
        <source>Remove key %1</source>
        <translation>Key %1 entfernen</translation>
    </message>
    <message>
        <source>Add a key here</source>
        <translation>Hier Key hinzufügen</translation>
    </message>
    <message>
        <source>The game has only four keys</source>
        <translation>Das Spiel hat nur vier Keys</translation>
    </message>
</context>
<context>
    <name>mw::effects::KeysPanel</name>
    <message>
        <source>Colour and alpha over the life</source>
        <translation>Farbe und Alpha über die Lebensdauer</translation>
    </message>
    <message>
        <source>Size over the life</source>
        <translation>Größe über die Lebensdauer</translation>
    </message>
    <message>
        <source>Colour key %1</source>
        <translation>Key %1 färben</translation>
    </message>
    <message>
        <source>Colour over a ring&apos;s life; its alpha is ignored</source>
        <translation>Farbe über die Dauer eines Rings; Alpha wird ignoriert</translation>
    </message>
    <message>
        <source>Scale over the life, of its shape only</source>
        <translation>Skalierung über die Lebensdauer, nur des Shapes</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>mw::effects::PartPanel</name>
    <message>
        <source>Part to edit</source>
        <translation>Zu bearbeitendes Teil</translation>
    </message>
    <message>
        <source>The part to edit while the whole effect plays</source>
        <translation>Das Teil, das bearbeitet wird, während der ganze Effekt läuft</translation>
    </message>
    <message>
        <source>Play this part alone</source>
        <translation>Nur dieses Teil abspielen</translation>
    </message>
    <message>
        <source>Duplicate, rename, use or export the effect</source>
        <translation>Effekt duplizieren, umbenennen, verwenden oder exportieren</translation>
    </message>
    <message>
        <source>%1 is the game&apos;s own. Editing it copies %2 into the mod.</source>
        <translation>%1 gehört zum Spiel. Beim Bearbeiten wird %2 in den Mod kopiert.</translation>
    </message>
    <message>
        <source>%1 is also used by %2.</source>
        <translation>%1 wird auch von %2 genutzt.</translation>
    </message>
    <message>
        <source>%1 is also used by %2 and %3 more.</source>
        <translation>%1 wird auch von %2 und %3 weiteren genutzt.</translation>
    </message>
    <message>
        <source>Its particle, %1</source>
        <translation>Sein Partikel, %1</translation>
    </message>
</context>
<context>
    <name>mw::effects::TexturePicker</name>
    <message>
        <source>%1, from the base game</source>
        <translation>%1, aus dem Basisspiel</translation>
    </message>
    <message>
        <source>Choose a texture</source>
        <translation>Textur wählen</translation>
    </message>
    <message>
        <source>Search the textures</source>
        <translation>Texturen durchsuchen</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>Texturen</translation>
    </message>
    <message>
        <source>The mod has no images under textures/. Add one, or locate the game to choose from its own.</source>
        <translation>Der Mod hat keine Bilder unter textures/. Fügen Sie eines hinzu oder geben Sie das Spiel an, um aus dessen Bildern zu wählen.</translation>
    </message>
    <message>
        <source>No texture has such a name.</source>
        <translation>Keine Textur heißt so.</translation>
    </message>
    <message>
        <source>Add an image…</source>
        <translation>Bild hinzufügen…</translation>
    </message>
    <message>
        <source>Add an image</source>
        <translation>Bild hinzufügen</translation>
    </message>
</context>
<context>
    <name>mw::effects::TextureSlots</name>
    <message>
        <source>No texture</source>
        <translation>Keine Textur</translation>
    </message>
    <message>
        <source>Choose %1…</source>
        <translation>%1 wählen…</translation>
    </message>
    <message>
        <source>A stand-in. Choose %1…</source>
        <translation>Ein Platzhalter. %1 wählen…</translation>
    </message>
    <message>
        <source>Choose the texture of %1</source>
        <translation>Textur von %1 wählen</translation>
    </message>
    <message>
        <source>Add the texture %1</source>
        <translation>Textur %1 hinzufügen</translation>
    </message>
</context>
<context>
    <name>mw::effects::Workbench</name>
    <message>
        <source>Show the cone</source>
        <translation>Kegel zeigen</translation>
    </message>
    <message>
        <source>Another seed</source>
        <translation>Anderer Seed</translation>
    </message>
    <message>
        <source>Another seed; it is now %1</source>
        <translation>Anderer Seed; derzeit %1</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effekt</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
</context>
<context>
    <name>mw::library::AddMenu</name>
    <message>
        <source>Add to the library</source>
        <translation>Zur Bibliothek hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Models or zips…</source>
        <translation>Modelle oder Zips…</translation>
    </message>
    <message>
        <source>Add models or zips</source>
        <translation>Modelle oder Zips hinzufügen</translation>
    </message>
    <message>
        <source>Models and zips (%1 *.zip)</source>
        <translation>Modelle und Zips (%1 *.zip)</translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>Add a folder of models</source>
        <translation>Ordner mit Modellen hinzufügen</translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <translation>Nichts wurde hinzugefügt.</translation>
    </message>
    <message>
        <source>Added %1. Save to keep it.</source>
        <translation>%1 hinzugefügt. Zum Behalten speichern.</translation>
    </message>
    <message>
        <source>Added %1 models. Save to keep them.</source>
        <translation>%1 Modelle hinzugefügt. Zum Behalten speichern.</translation>
    </message>
    <message>
        <source>%1 were left out in all, with %2 other remarks.</source>
        <translation>Insgesamt ausgelassen: %1. Weitere Anmerkungen: %2.</translation>
    </message>
</context>
<context>
    <name>mw::library::Browser</name>
    <message>
        <source>Search the library</source>
        <translation>Bibliothek durchsuchen</translation>
    </message>
    <message>
        <source>Any pack</source>
        <translation>Jedes Paket</translation>
    </message>
    <message>
        <source>Any kind</source>
        <translation>Jede Art</translation>
    </message>
    <message>
        <source>Any licence</source>
        <translation>Jede Lizenz</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>Jede Größe</translation>
    </message>
    <message>
        <source>Hold Ctrl or Shift and click to line several models up.</source>
        <translation>Mit Strg oder Umschalt klicken, um mehrere Modelle nebeneinanderzustellen.</translation>
    </message>
    <message>
        <source>By the longest side</source>
        <translation>Nach der längsten Seite</translation>
    </message>
    <message>
        <source>Up to %1 m</source>
        <translation>Bis %1 m</translation>
    </message>
    <message>
        <source>Over %1 m</source>
        <translation>Über %1 m</translation>
    </message>
    <message>
        <source>%1 to %2 m</source>
        <translation>%1 bis %2 m</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lese…</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>1 model</source>
        <translation>1 Modell</translation>
    </message>
    <message>
        <source>%1 models</source>
        <translation>%1 Modelle</translation>
    </message>
    <message>
        <source>This model&apos;s files are not those that its receipt describes.</source>
        <translation>Die Dateien dieses Modells sind nicht die im Herkunftsnachweis beschriebenen.</translation>
    </message>
    <message>
        <source>Accept the change…</source>
        <translation>Änderung akzeptieren…</translation>
    </message>
</context>
<context>
    <name>mw::library::TileGrid</name>
    <message>
        <source>no size</source>
        <translation>keine Größe</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
</context>
<context>
    <name>mw::library::UseMenu</name>
    <message>
        <source>Write the credits…</source>
        <translation>Namensnennung schreiben…</translation>
    </message>
    <message>
        <source>Use as</source>
        <translation>Nutzen als</translation>
    </message>
    <message>
        <source>It cannot be used yet…</source>
        <translation>Noch nicht nutzbar…</translation>
    </message>
    <message>
        <source>Export at real size…</source>
        <translation>In realer Größe exportieren…</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Öffnen</translation>
    </message>
</context>
<context>
    <name>mw::overview::AssetPane</name>
    <message>
        <source>Approve</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>A approves and moves on; U takes a mark back</source>
        <translation>A gibt frei und geht weiter; U nimmt eine Markierung zurück</translation>
    </message>
    <message>
        <source>Needs work</source>
        <translation>Zu überarbeiten</translation>
    </message>
    <message>
        <source>N marks it and starts a comment</source>
        <translation>N markiert es und beginnt einen Kommentar</translation>
    </message>
    <message>
        <source>The asset&apos;s findings</source>
        <translation>Befunde des Assets</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>A comment for the author. Enter moves on.</source>
        <translation>Ein Kommentar für den Autor. Enter geht weiter.</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Und %1 weitere.</translation>
    </message>
    <message>
        <source>The checks found nothing.</source>
        <translation>Die Prüfungen haben nichts gefunden.</translation>
    </message>
</context>
<context>
    <name>mw::overview::ContactSheet</name>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Contact sheet</source>
        <translation>Kontaktbogen</translation>
    </message>
    <message>
        <source>There are no assets here.</source>
        <translation>Hier gibt es keine Assets.</translation>
    </message>
    <message>
        <source>No asset matches.</source>
        <translation>Kein Asset passt.</translation>
    </message>
</context>
<context>
    <name>mw::overview::ListTab</name>
    <message>
        <source>Only the first %1 are listed here.</source>
        <translation>Hier sind nur die ersten %1 aufgelistet.</translation>
    </message>
</context>
<context>
    <name>mw::overview::OverviewPage</name>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>Asset</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Budgets</source>
        <translation>Budgets</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Unused files</source>
        <translation>Ungenutzte Dateien</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Waivers</source>
        <translation>Ausnahmen</translation>
    </message>
    <message>
        <source>Waiver</source>
        <translation>Ausnahme</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Locate the game…</source>
        <translation>Spiel angeben…</translation>
    </message>
    <message>
        <source>Trust these waivers</source>
        <translation>Diesen Ausnahmen vertrauen</translation>
    </message>
    <message>
        <source>%1 Until then, new marks are not saved.</source>
        <translation>%1 Bis dahin werden neue Markierungen nicht gespeichert.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Archive, read-only</source>
        <translation>Archiv, schreibgeschützt</translation>
    </message>
    <message>
        <source>The worst first. Double-click one, or press Enter, to see it in the editor.</source>
        <translation>Die schwersten zuerst. Doppelklick oder Enter zeigt einen im Editor.</translation>
    </message>
    <message>
        <source>While anything here is unchecked, the verdict is at best Incomplete.</source>
        <translation>Solange hier etwas ungeprüft ist, lautet das Urteil bestenfalls Unvollständig.</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Assets</translation>
    </message>
    <message>
        <source>This archive brings waivers of its own. They do not count until you trust them.</source>
        <translation>Dieses Archiv bringt eigene Ausnahmen mit. Sie gelten erst, wenn Sie ihnen vertrauen.</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Waive…</source>
        <translation>Ausnehmen…</translation>
    </message>
</context>
<context>
    <name>mw::overview::ReportWriter</name>
    <message>
        <source>Writing the report…</source>
        <translation>Schreibe Bericht…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
</context>
<context>
    <name>mw::overview::SheetTab</name>
    <message>
        <source>Search the assets</source>
        <translation>Assets durchsuchen</translation>
    </message>
    <message>
        <source>Which assets to show</source>
        <translation>Welche Assets gezeigt werden</translation>
    </message>
    <message>
        <source>All assets</source>
        <translation>Alle Assets</translation>
    </message>
    <message>
        <source>With findings</source>
        <translation>Mit Befunden</translation>
    </message>
    <message>
        <source>Still to review</source>
        <translation>Noch offen</translation>
    </message>
    <message>
        <source>Needing work</source>
        <translation>Zu überarbeiten</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Freigegeben</translation>
    </message>
    <message>
        <source>Arrows: step   ·   A: approve   ·   N: needs work   ·   C: comment   ·   U: unmark   ·   Enter: open in the editor</source>
        <translation>Pfeile: blättern   ·   A: freigeben   ·   N: überarbeiten   ·   C: Kommentar   ·   U: aufheben   ·   Enter: im Editor öffnen</translation>
    </message>
    <message>
        <source>%1 approved</source>
        <translation>%1 freigegeben</translation>
    </message>
    <message>
        <source>%1 needing work</source>
        <translation>%1 zu überarbeiten</translation>
    </message>
    <message>
        <source>%1 changed since marked</source>
        <translation>%1 seit Markierung geändert</translation>
    </message>
    <message>
        <source>%1 not reviewed</source>
        <translation>%1 nicht begutachtet</translation>
    </message>
</context>
<context>
    <name>mw::overview::VerdictCard</name>
    <message>
        <source>Checking…</source>
        <translation>Prüfe…</translation>
    </message>
    <message>
        <source>The verdict follows the check.</source>
        <translation>Das Urteil folgt nach der Prüfung.</translation>
    </message>
</context>
<context>
    <name>mw::projectiles::AimPage</name>
    <message>
        <source>Centre on the flight path</source>
        <translation>Auf Flugbahn zentrieren</translation>
    </message>
    <message>
        <source>Stop aiming (Esc)</source>
        <translation>Ausrichten beenden (Esc)</translation>
    </message>
    <message>
        <source>Snap clicks to the model&apos;s axes</source>
        <translation>Klicks an Modellachsen einrasten</translation>
    </message>
    <message>
        <source>Hold even if the import angles are lost</source>
        <translation>Auch ohne Importwinkel halten</translation>
    </message>
    <message>
        <source>Which way does it fly?</source>
        <translation>Wie herum fliegt es?</translation>
    </message>
    <message>
        <source>The bake stands a model&apos;s longest side upright, and the game points +Z along the velocity.</source>
        <translation>Der Bake stellt die längste Seite eines Modells aufrecht, und das Spiel richtet +Z in Flugrichtung aus.</translation>
    </message>
    <message>
        <source>Whether a bundle keeps a projectile&apos;s import angles is not established. &quot;Both cases&quot;, over the viewport, shows what each would do.</source>
        <translation>Ob ein Bundle die Importwinkel eines Projektils behält, ist ungeklärt. &quot;Beide Fälle&quot; über dem Viewport zeigt, was jeweils geschähe.</translation>
    </message>
    <message>
        <source>In Unity&apos;s axes</source>
        <translation>In Unitys Achsen</translation>
    </message>
</context>
<context>
    <name>mw::projectiles::AimTool</name>
    <message>
        <source>Click the nose and the top</source>
        <translation>Nase und Oberseite anklicken</translation>
    </message>
    <message>
        <source>Aim (%1)
Click the munition&apos;s nose, then its top.</source>
        <translation>Ausrichten (%1)
Klicken Sie auf die Nase der Munition, dann auf ihre Oberseite.</translation>
    </message>
    <message>
        <source>That is in line with the nose. Click a side that should face up</source>
        <translation>Das liegt auf einer Linie mit der Nase. Klicken Sie auf eine Seite, die nach oben zeigen soll</translation>
    </message>
    <message>
        <source>2 of 2: click the top, which faces the sky</source>
        <translation>2 von 2: Oberseite anklicken, die zum Himmel zeigt</translation>
    </message>
    <message>
        <source>1 of 2: click the nose, which flies first</source>
        <translation>1 von 2: Nase anklicken, die vorausfliegt</translation>
    </message>
    <message>
        <source>nose</source>
        <translation>Nase</translation>
    </message>
    <message>
        <source>top</source>
        <translation>oben</translation>
    </message>
</context>
<context>
    <name>mw::projectiles::BakePage</name>
    <message>
        <source>Copy %1</source>
        <translation>%1 kopieren</translation>
    </message>
    <message>
        <source>Wire the pawns</source>
        <translation>Pawns zuweisen</translation>
    </message>
    <message>
        <source>1. Prepare the model</source>
        <translation>1. Modell vorbereiten</translation>
    </message>
    <message>
        <source>It is reduced here. Only the bake turns and sizes it.</source>
        <translation>Hier wird es reduziert. Erst der Bake dreht und skaliert es.</translation>
    </message>
    <message>
        <source>Write the prepared model…</source>
        <translation>Vorbereitetes Modell schreiben…</translation>
    </message>
    <message>
        <source>2. Bake it in the game&apos;s Unity SDK</source>
        <translation>2. Im Unity-SDK des Spiels backen</translation>
    </message>
    <message>
        <source>Modwright cannot do this step. Enter these under Tools &gt; HAF &gt; Projectile Lab, and bake.</source>
        <translation>Diesen Schritt kann Modwright nicht ausführen. Tragen Sie dies unter Tools &gt; HAF &gt; Projectile Lab ein und backen Sie.</translation>
    </message>
    <message>
        <source>3. Wire the pawns, and rebuild the mod</source>
        <translation>3. Pawns zuweisen, Mod neu bauen</translation>
    </message>
    <message>
        <source>The form lacks these. Set them on the baked asset:</source>
        <translation>Dies fehlt im Formular. Setzen Sie es am gebackenen Asset:</translation>
    </message>
    <message>
        <source>It is baked as %1.</source>
        <translation>Gebacken als %1.</translation>
    </message>
    <message>
        <source>Projectile_%1.asset.meta is not in the mod yet.</source>
        <translation>Projectile_%1.asset.meta ist noch nicht im Mod.</translation>
    </message>
    <message>
        <source>Listed, but not in this mod: %1.</source>
        <translation>Gelistet, aber nicht in diesem Mod: %1.</translation>
    </message>
    <message>
        <source>Tick the pawns that fire it, under Pawns.</source>
        <translation>Haken Sie unter Pawns die an, die es abfeuern.</translation>
    </message>
    <message>
        <source>Pawns wired: %1 of %2.</source>
        <translation>Zugewiesene Pawns: %1 von %2.</translation>
    </message>
    <message>
        <source>Choose a folder for the prepared model</source>
        <translation>Ordner für das vorbereitete Modell wählen</translation>
    </message>
</context>
<context>
    <name>mw::projectiles::DonorsPage</name>
    <message>
        <source>Merged result</source>
        <translation>Gesamtergebnis</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effekt</translation>
    </message>
    <message>
        <source>Known donors</source>
        <translation>Bekannte Spender</translation>
    </message>
    <message>
        <source>Donor</source>
        <translation>Spender</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>GUID</source>
        <translation>GUID</translation>
    </message>
    <message>
        <source>What the bake clones</source>
        <translation>Was der Bake klont</translation>
    </message>
    <message>
        <source>Paste Dump text…</source>
        <translation>Dump einfügen…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Only a mesh trail can carry your model. Any donor can lend its impacts.</source>
        <translation>Nur eine Mesh-Spur kann Ihr Modell tragen. Einschläge kann jeder Spender leihen.</translation>
    </message>
    <message>
        <source>not dumped</source>
        <translation>kein Dump</translation>
    </message>
    <message>
        <source>%1, tumbles</source>
        <translation>%1, taumelt</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>unbekannt</translation>
    </message>
</context>
<context>
    <name>mw::projectiles::DumpDialog</name>
    <message>
        <source>Add a donor from Dump text</source>
        <translation>Spender aus Dump-Text hinzufügen</translation>
    </message>
    <message>
        <source>Dump text</source>
        <translation>Dump-Text</translation>
    </message>
    <message>
        <source>The donor&apos;s GUID</source>
        <translation>GUID des Spenders</translation>
    </message>
    <message>
        <source>The GUID that you dumped, in either form; the text does not hold it</source>
        <translation>Die GUID des Dumps, in einer der beiden Formen; der Text enthält sie nicht</translation>
    </message>
    <message>
        <source>Add the donor</source>
        <translation>Spender hinzufügen</translation>
    </message>
    <message>
        <source>In the game&apos;s Projectile Lab, dump a projectile and paste all of its text here.</source>
        <translation>Erzeugen Sie im Projectile Lab des Spiels den Dump eines Projektils und fügen Sie den ganzen Text hier ein.</translation>
    </message>
    <message>
        <source>%1 draws a mesh, so it can carry your model.</source>
        <translation>%1 zeichnet ein Mesh und kann daher Ihr Modell tragen.</translation>
    </message>
    <message>
        <source>%1 draws no mesh, so it can only lend its impacts.</source>
        <translation>%1 zeichnet kein Mesh und kann daher nur seine Einschläge leihen.</translation>
    </message>
</context>
<context>
    <name>mw::projectiles::FlightPage</name>
    <message>
        <source>Our approximation</source>
        <translation>Unsere Näherung</translation>
    </message>
    <message>
        <source>The game&apos;s arc and its unit of speed are not known. These change only the preview.</source>
        <translation>Flugbogen und Tempoeinheit des Spiels sind unbekannt. Dies ändert nur die Vorschau.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>From the side</source>
        <translation>Von der Seite</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>Verfolgen</translation>
    </message>
    <message>
        <source>From the target</source>
        <translation>Vom Ziel aus</translation>
    </message>
    <message>
        <source>At a speed of %L1, it flies for about %L2 s.</source>
        <translation>Bei Tempo %L1 fliegt es etwa %L2 s.</translation>
    </message>
    <message>
        <source>It keeps its donor&apos;s speed, which is not known here.</source>
        <translation>Es behält das Tempo seines Spenders, das hier unbekannt ist.</translation>
    </message>
    <message>
        <source>In flight</source>
        <translation>Im Flug</translation>
    </message>
</context>
<context>
    <name>mw::projectiles::ImportDialog</name>
    <message>
        <source>Start a Humankind munition from it</source>
        <translation>Daraus eine Humankind-Munition anlegen</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importiere…</translation>
    </message>
    <message>
        <source>Nothing was imported, and your work is untouched.</source>
        <translation>Nichts wurde importiert; Ihre Arbeit ist unberührt.</translation>
    </message>
    <message>
        <source>… and %1 more lines</source>
        <translation>… und %1 weitere Zeilen</translation>
    </message>
</context>
<context>
    <name>mw::projectiles::Importer</name>
    <message>
        <source>Import a model…</source>
        <translation>Modell importieren…</translation>
    </message>
    <message>
        <source>Converts a glTF, FBX, OBJ, DAE, STL or PLY file to a plain GLB in this mod.</source>
        <translation>Wandelt eine glTF-, FBX-, OBJ-, DAE-, STL- oder PLY-Datei in eine einfache GLB in diesem Mod um.</translation>
    </message>
    <message>
        <source>Import a model</source>
        <translation>Modell importieren</translation>
    </message>
    <message>
        <source>Models (%1)</source>
        <translation>Modelle (%1)</translation>
    </message>
    <message>
        <source>Choose the mod&apos;s folder, or an empty one</source>
        <translation>Ordner des Mods oder leeren Ordner wählen</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
</context>
<context>
    <name>mw::projectiles::LabTab</name>
    <message>
        <source>Aim</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>Skin</translation>
    </message>
    <message>
        <source>Donors</source>
        <translation>Spender</translation>
    </message>
    <message>
        <source>Pawns</source>
        <translation>Pawns</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>Bake</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Lab</translation>
    </message>
    <message>
        <source>In flight</source>
        <translation>Im Flug</translation>
    </message>
</context>
<context>
    <name>mw::projectiles::OverridesPage</name>
    <message>
        <source>Overrides</source>
        <translation>Overrides</translation>
    </message>
    <message>
        <source>Pawn</source>
        <translation>Pawn</translation>
    </message>
    <message>
        <source>Fires</source>
        <translation>Feuert</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Projectile overrides</source>
        <translation>Projektil-Overrides</translation>
    </message>
    <message>
        <source>The plug-in applies these in order as the game loads. They are for pawns that the mod cannot edit, and the rest of its config stays as it is.</source>
        <translation>Das Plug-in wendet sie beim Laden des Spiels der Reihe nach an. Sie sind für Pawns, die der Mod nicht bearbeiten kann; die übrige Konfiguration bleibt unverändert.</translation>
    </message>
    <message>
        <source>Add an override…</source>
        <translation>Override hinzufügen…</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>mw::projectiles::Page</name>
    <message>
        <source>Unset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
</context>
<context>
    <name>mw::projectiles::PawnsPage</name>
    <message>
        <source>Pawns</source>
        <translation>Pawns</translation>
    </message>
    <message>
        <source>Pawn</source>
        <translation>Pawn</translation>
    </message>
    <message>
        <source>Fires now</source>
        <translation>Feuert jetzt</translation>
    </message>
    <message>
        <source>Squad</source>
        <translation>Trupp</translation>
    </message>
    <message>
        <source>Find a pawn or a projectile</source>
        <translation>Pawn oder Projektil suchen</translation>
    </message>
    <message>
        <source>Fired by</source>
        <translation>Abgefeuert von</translation>
    </message>
    <message>
        <source>This mod has no pawn definitions. Open the Unity project&apos;s folder, or give a pawn of the base game an override in the plug-in&apos;s config.</source>
        <translation>Dieser Mod hat keine Pawn-Definitionen. Öffnen Sie den Ordner des Unity-Projekts oder geben Sie einem Pawn des Basisspiels ein Override in der Konfiguration des Plug-ins.</translation>
    </message>
    <message>
        <source>One attack by %1</source>
        <translation>Ein Angriff von %1</translation>
    </message>
    <message>
        <source>One attack</source>
        <translation>Ein Angriff</translation>
    </message>
    <message>
        <source>not in this mod</source>
        <translation>nicht in diesem Mod</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
</context>
<context>
    <name>mw::projectiles::SkinPage</name>
    <message>
        <source>Mesh</source>
        <translation>Mesh</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>Skin</translation>
    </message>
    <message>
        <source>The game ignores the model&apos;s own textures and any tint. The mesh wears whichever region of the donor&apos;s atlas its UVs sample, so move them to change its colours.</source>
        <translation>Das Spiel ignoriert die Texturen des Modells und jede Tönung. Das Mesh trägt den Bereich des Spender-Atlas, den seine UVs abtasten; verschieben Sie diese, um die Farben zu ändern.</translation>
    </message>
    <message>
        <source>Choose an atlas image…</source>
        <translation>Atlasbild wählen…</translation>
    </message>
    <message>
        <source>The atlas is the game&apos;s, so none comes with Modwright. If you have exported it, you can also drop it on the window.</source>
        <translation>Der Atlas gehört zum Spiel und liegt Modwright daher nicht bei. Haben Sie ihn exportiert, können Sie ihn auch ins Fenster ziehen.</translation>
    </message>
    <message>
        <source>All %L1 triangles are kept.</source>
        <translation>Alle %L1 Dreiecke bleiben erhalten.</translation>
    </message>
    <message>
        <source>%L1 of its %L2 triangles are kept. The model&apos;s own file does not change.</source>
        <translation>%L1 von %L2 Dreiecken bleiben erhalten. Die Modelldatei selbst ändert sich nicht.</translation>
    </message>
    <message>
        <source>Choose the donor&apos;s atlas</source>
        <translation>Atlas des Spenders wählen</translation>
    </message>
    <message>
        <source>Images (*.png *.jpg *.jpeg)</source>
        <translation>Bilder (*.png *.jpg *.jpeg)</translation>
    </message>
</context>
<context>
    <name>mw::projectiles::WiringPage</name>
    <message>
        <source>Wiring</source>
        <translation>Zuweisung</translation>
    </message>
    <message>
        <source>Who fires what</source>
        <translation>Wer feuert was</translation>
    </message>
    <message>
        <source>Projectile, and its pawns</source>
        <translation>Projektil und seine Pawns</translation>
    </message>
    <message>
        <source>Squad</source>
        <translation>Trupp</translation>
    </message>
    <message>
        <source>Find a pawn or a projectile</source>
        <translation>Pawn oder Projektil suchen</translation>
    </message>
    <message>
        <source>One attack</source>
        <translation>Ein Angriff</translation>
    </message>
    <message>
        <source>Fires nothing</source>
        <translation>Feuert nichts</translation>
    </message>
    <message>
        <source>Fires a projectile whose name is not known</source>
        <translation>Feuert ein Projektil unbekannten Namens</translation>
    </message>
    <message>
        <source>Fires %1</source>
        <translation>Feuert %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
</TS>
