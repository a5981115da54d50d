<?xml version="1.0" encoding="UTF-8"?>
<!-- SGF is left out: to the desktop it is Go's. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-wuzi">
    <comment>Wuzi game</comment>
    <comment xml:lang="zh_CN">五子棋棋谱</comment>
    <sub-class-of type="text/plain"/>
    <icon name="wuzi"/>
    <glob pattern="*.wuzi"/>
  </mime-type>
  <mime-type type="application/x-piskvork">
    <comment>Piskvork game</comment>
    <comment xml:lang="zh_CN">Piskvork 棋谱</comment>
    <sub-class-of type="text/plain"/>
    <icon name="wuzi"/>
    <glob pattern="*.psq"/>
  </mime-type>
  <!-- Program libraries end in .lib too, so this one is known by its first bytes. -->
  <mime-type type="application/x-renlib">
    <comment>RenLib library</comment>
    <comment xml:lang="zh_CN">RenLib 棋谱库</comment>
    <icon name="wuzi"/>
    <magic priority="60">
      <match type="string" offset="0" value="\xffRenLib\xff"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-renjunet">
    <comment>RenjuNet database</comment>
    <comment xml:lang="zh_CN">RenjuNet 对局库</comment>
    <sub-class-of type="application/xml"/>
    <icon name="wuzi"/>
    <glob pattern="*.rif"/>
  </mime-type>
</mime-info>
