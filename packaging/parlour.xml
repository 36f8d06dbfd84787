<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-parlour">
    <comment>Parlour experiment</comment>
    <comment xml:lang="de">Parlour-Experiment</comment>
    <comment xml:lang="es">Experimento de Parlour</comment>
    <comment xml:lang="fr">Expérience Parlour</comment>
    <sub-class-of type="application/json"/>
    <icon name="parlour"/>
    <glob pattern="*.parlour"/>
  </mime-type>
</mime-info>
