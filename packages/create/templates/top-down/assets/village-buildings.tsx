<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="village-buildings" tilewidth="16" tileheight="16" tilecount="168" columns="24">
 <image source="village-buildings.png" width="384" height="112"/>
</tileset>
