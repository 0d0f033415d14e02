<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.pufferpet.PufferPet</id>
  <name>PufferPet</name>
  <summary>A pufferfish that lives on your desktop</summary>
  <summary xml:lang="pt-BR">Um baiacu que mora na sua área de trabalho</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <developer_name>The PufferPet authors</developer_name>
  <description>
    <p>PufferPet swims along the edges of your screen, sits on your windows, watches the pointer and naps while you are away. At night it is a ghost. It uses no network.</p>
    <p xml:lang="pt-BR">O PufferPet nada pelas bordas da tela, senta nas suas janelas, acompanha o ponteiro e cochila quando você sai. À noite, vira fantasma. Ele não usa a rede.</p>
    <p>It is also a to-do list. Finish something real and tick it: your pet grows, and you earn pearls, which open blind boxes with more species in them.</p>
    <p xml:lang="pt-BR">Também é uma lista de tarefas. Termine algo de verdade e marque: seu bichinho cresce e você ganha pérolas, que abrem caixas surpresa com outras espécies.</p>
    <p>For a break there are two games. Messy Room is a tidying puzzle. Halloween Anniversary is a point-and-click adventure, which you can turn into a present with your own names and photos.</p>
    <p xml:lang="pt-BR">Para as pausas há dois jogos. Messy Room é um quebra-cabeça de arrumação. Aniversário de Halloween é uma aventura de apontar e clicar, que você pode transformar em presente com seus próprios nomes e fotos.</p>
  </description>
  <launchable type="desktop-id">pufferpet.desktop</launchable>
  <provides>
    <binary>pufferpet</binary>
    <mediatype>application/x-puffergift</mediatype>
  </provides>
  <languages>
    <lang>en</lang>
    <lang>pt_BR</lang>
  </languages>
  <content_rating type="oars-1.1">
    <content_attribute id="drugs-alcohol">mild</content_attribute>
    <content_attribute id="drugs-narcotics">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
