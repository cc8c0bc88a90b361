<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-modwright-config+json">
    <comment>Modwright mod settings</comment>
    <comment xml:lang="de">Modwright-Mod-Einstellungen</comment>
    <comment xml:lang="zh_CN">Modwright 模组设置</comment>
    <sub-class-of type="application/json"/>
    <icon name="modwright"/>
    <glob pattern="modwright.json"/>
  </mime-type>
  <mime-type type="application/x-modwright-contract+json">
    <comment>Modwright model contract</comment>
    <comment xml:lang="de">Modwright-Modellvertrag</comment>
    <comment xml:lang="zh_CN">Modwright 模型契约</comment>
    <sub-class-of type="application/json"/>
    <icon name="modwright"/>
    <glob pattern="*.contract.json"/>
  </mime-type>
  <mime-type type="application/x-modwright-dart+json">
    <comment>Modwright dart</comment>
    <comment xml:lang="de">Modwright-Dart</comment>
    <comment xml:lang="zh_CN">Modwright 飞镖</comment>
    <sub-class-of type="application/json"/>
    <icon name="modwright"/>
    <glob pattern="*.dart.json"/>
  </mime-type>
  <mime-type type="application/x-modwright-munition+json">
    <comment>Modwright munition recipe</comment>
    <comment xml:lang="de">Modwright-Munitionsrezept</comment>
    <comment xml:lang="zh_CN">Modwright 弹药配方</comment>
    <sub-class-of type="application/json"/>
    <icon name="modwright"/>
    <glob pattern="*.munition.json"/>
  </mime-type>
  <mime-type type="application/x-tribes2-vl2">
    <comment>Tribes 2 archive</comment>
    <comment xml:lang="de">Tribes-2-Archiv</comment>
    <comment xml:lang="zh_CN">Tribes 2 压缩包</comment>
    <sub-class-of type="application/zip"/>
    <generic-icon name="package-x-generic"/>
    <glob pattern="*.vl2"/>
  </mime-type>
</mime-info>
