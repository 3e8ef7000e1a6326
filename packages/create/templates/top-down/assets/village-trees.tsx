<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="village-trees" tilewidth="64" tileheight="80" tilecount="9" columns="3">
 <tileoffset x="-24" y="0"/>
 <image source="village-trees.png" width="192" height="240"/>
</tileset>
