<?xml version="1.0" encoding="UTF-8"?>
<TextureAtlas imagePath="stale.png">
  <SubTexture name="b1" x="0" y="0" width="20" height="10" frameX="-2" frameY="-3" frameWidth="30" frameHeight="30" rotated="true"/>
  <SubTexture name="b2&amp;" x="40" y="0" width="20" height="28"/>
</TextureAtlas>
