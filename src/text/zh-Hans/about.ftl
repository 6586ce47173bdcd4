about-title = 关于Ahop
about-detail = 版本、隐私政策与许可
privacy = 隐私政策
privacy-collected = Ahop不收集你的任何信息，也不会将其发送给开发者或其他任何人。
privacy-saves = 你的对局、战绩和设置保存在本设备上；如果你开启了设备备份，也会存入备份。清除Ahop的数据，或从手机、平板上卸载Ahop，都会将它们从设备上删除。
privacy-pictures = 只有在你要求时，才会读取相机、图片和剪贴板。图片在本设备上识别，不会保留。
privacy-sharing = 只有在你分享或保存时，题目、成绩或导出的文件才会离开本设备。
privacy-web = 在浏览器中，Ahop会从你打开它的网站获取自身的文件。和任何网站一样，该网站能看到你的IP地址。
licences = 许可
licences-retry = 重试
licences-failed = 无法加载许可信息，请检查网络。

keep-saves = 保护你的存档
keep-saves-detail = 此浏览器可能会清除存档
keep-saves-why = 空间不足时，此浏览器可能会清除你的对局和战绩。如果一周没有访问，Safari也会清除。
keep-saves-install = 安装Ahop即可避免：在浏览器的菜单或“共享”菜单中，选择“安装”或“添加到主屏幕”。
keep-saves-export = 请先导出一份副本。如果安装后的应用里没有数据（iPhone和iPad上就是这样），请在它的“设置”中恢复副本。

web-view-too-old = Ahop需要较新版本的Android System WebView，这是Android用来显示其界面的组件。
web-view-update = 更新

camera-purpose = 用于拍摄纸上的题目。照片只在本设备上识别，不会保留。
photos-purpose = 用于从你选择的图片中识别题目。图片只在本设备上识别，不会保留。

part-not-fetched = Ahop的这项功能还没有下载。请检查网络后重试。
browser-too-old = 浏览器版本太旧，无法识别图片。请更新后重试。
