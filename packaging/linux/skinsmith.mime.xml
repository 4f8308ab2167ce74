<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-skinsmith">
    <comment>Skinsmith project</comment>
    <comment xml:lang="es">Proyecto de Skinsmith</comment>
    <comment xml:lang="zh_CN">Skinsmith 项目</comment>
    <sub-class-of type="application/zip"/>
    <icon name="skinsmith"/>
    <glob pattern="*.skinsmith"/>
  </mime-type>
</mime-info>
