<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="village-plants" tilewidth="32" tileheight="32" tilecount="16" columns="8">
 <tileoffset x="-8" y="0"/>
 <image source="village-plants.png" width="256" height="64"/>
</tileset>
