<!-- c --><?xml version="1.0"?>
<TextureAtlas><SubTexture name="a0" x="0" y="0" w="3" h="2" frameX="-0.5" flipX="true" pivotX="1"/>
<sprite n="a1" x="1" y="1" w="2" h="2" r="y" oX="1" oW="4" pX="0.5"/></TextureAtlas>
