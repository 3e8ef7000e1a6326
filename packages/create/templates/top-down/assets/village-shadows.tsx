<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="village-shadows" tilewidth="16" tileheight="16" tilecount="32" columns="16">
 <image source="village-shadows.png" width="256" height="32"/>
</tileset>
