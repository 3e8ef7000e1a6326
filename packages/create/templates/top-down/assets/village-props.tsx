<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="village-props" tilewidth="32" tileheight="48" tilecount="6" columns="6">
 <tileoffset x="-8" y="0"/>
 <image source="village-props.png" width="192" height="48"/>
</tileset>
