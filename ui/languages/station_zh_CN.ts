<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Built-in names</name>
    <message>
        <source>Early</source>
        <translation>早班</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>中班</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜班</translation>
    </message>
    <message>
        <source>Alloying</source>
        <translation>合金化</translation>
    </message>
    <message>
        <source>Desulphurising</source>
        <translation>脱硫</translation>
    </message>
    <message>
        <source>Soft stirring</source>
        <translation>软吹</translation>
    </message>
    <message>
        <source>simulated cell</source>
        <translation>仿真工位</translation>
    </message>
    <message>
        <source>camshaft cell</source>
        <translation>仿真凸轮轴工位</translation>
    </message>
    <message>
        <source>ladle stand</source>
        <translation>仿真吹氩站</translation>
    </message>
    <message>
        <source>strip line</source>
        <translation>仿真带钢线</translation>
    </message>
</context>
<context>
    <name>Joints</name>
    <message>
        <source>{name}: {why}</source>
        <translation>{name}：{why}</translation>
    </message>
    <message>
        <source>{why}; {why2}</source>
        <translation>{why}；{why2}</translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message>
        <source>no defect found</source>
        <translation>未发现缺陷</translation>
    </message>
    <message>
        <source>{n} mark within the limits</source>
        <comment>composed</comment>
        <translation>{n} 处瑕疵，在限值内</translation>
    </message>
    <message>
        <source>{n} marks within the limits</source>
        <comment>composed</comment>
        <translation>{n} 处瑕疵，均在限值内</translation>
    </message>
    <message>
        <source>{name} {n} x {n2} px, none allowed</source>
        <comment>composed</comment>
        <translation>{name} {n} × {n2} px，不允许出现</translation>
    </message>
    <message>
        <source>{name} {n} x {n2} mm, none allowed</source>
        <comment>composed</comment>
        <translation>{name} {n} × {n2} mm，不允许出现</translation>
    </message>
    <message>
        <source>{name} {n} px long, limit {n2}</source>
        <comment>composed</comment>
        <translation>{name} 长 {n} px，上限 {n2}</translation>
    </message>
    <message>
        <source>{name} {n} mm long, limit {n2}</source>
        <comment>composed</comment>
        <translation>{name} 长 {n} mm，上限 {n2}</translation>
    </message>
    <message>
        <source>{name} {n} px wide, limit {n2}</source>
        <comment>composed</comment>
        <translation>{name} 宽 {n} px，上限 {n2}</translation>
    </message>
    <message>
        <source>{name} {n} mm wide, limit {n2}</source>
        <comment>composed</comment>
        <translation>{name} 宽 {n} mm，上限 {n2}</translation>
    </message>
    <message>
        <source>{name} {n} px in area, limit {n2}</source>
        <comment>composed</comment>
        <translation>{name} 面积 {n} px，上限 {n2}</translation>
    </message>
    <message>
        <source>{name} {n} mm2 in area, limit {n2}</source>
        <comment>composed</comment>
        <translation>{name} 面积 {n} mm²，上限 {n2}</translation>
    </message>
    <message>
        <source>{name}: {n} found, limit {n2}</source>
        <comment>composed</comment>
        <translation>{name} 共 {n} 处，上限 {n2}</translation>
    </message>
    <message>
        <source>{name}: {n} px in total area, limit {n2}</source>
        <comment>composed</comment>
        <translation>{name} 总面积 {n} px，上限 {n2}</translation>
    </message>
    <message>
        <source>{name}: {n} mm2 in total area, limit {n2}</source>
        <comment>composed</comment>
        <translation>{name} 总面积 {n} mm²，上限 {n2}</translation>
    </message>
    <message>
        <source>image too dark: mean grey {n}, at least {n2} needed</source>
        <translation>图像过暗：平均灰度 {n}，至少需要 {n2}</translation>
    </message>
    <message>
        <source>too dim for the model: grey {n}, at least {n2} needed</source>
        <comment>composed</comment>
        <translation>对模型而言过暗：灰度 {n}，至少需要 {n2}</translation>
    </message>
    <message>
        <source>too dim for the model at the {why}: grey {n}, at least {n2} needed</source>
        <comment>composed</comment>
        <translation>{why}对模型而言过暗：灰度 {n}，至少需要 {n2}</translation>
    </message>
    <message>
        <source>middle</source>
        <translation>中部</translation>
    </message>
    <message>
        <source>image out of focus: check the focus and the lens</source>
        <translation>图像失焦：请检查对焦和镜头</translation>
    </message>
    <message>
        <source>motion blur: check the exposure time, and for vibration</source>
        <translation>运动模糊：请检查曝光时间及是否有振动</translation>
    </message>
    <message>
        <source>contrast too low: clean the lens and the window</source>
        <translation>对比度过低：请清洁镜头和视窗</translation>
    </message>
    <message>
        <source>image underexposed: check the lamp</source>
        <translation>图像曝光不足：请检查光源</translation>
    </message>
    <message>
        <source>image overexposed: check the lamp and the exposure time</source>
        <translation>图像曝光过度：请检查光源和曝光时间</translation>
    </message>
    <message>
        <source>image too noisy: check the camera's gain</source>
        <translation>图像噪声过大：请检查相机增益</translation>
    </message>
    <message>
        <source>compression artifacts: use lossless images</source>
        <translation>存在压缩伪影：请使用无损图像</translation>
    </message>
    <message>
        <source>view covered, or no part: check the lens and the fixture</source>
        <translation>视野被遮挡或无工件：请检查镜头和夹具</translation>
    </message>
    <message>
        <source>image rows repeat: check the camera's cable</source>
        <translation>图像行重复：请检查相机线缆</translation>
    </message>
    <message>
        <source>unknown surface: check that the right part is present</source>
        <translation>未知表面：请确认工件是否正确</translation>
    </message>
    <message>
        <source>{why} (at the {why2})</source>
        <translation>{why}（位于{why2}）</translation>
    </message>
    <message>
        <source>shadow or large stain (brightness step {n}, limit {n2}): check the lamp and the part</source>
        <comment>composed</comment>
        <translation>阴影或大面积污渍（亮度阶跃 {n}，上限 {n2}）：请检查光源和工件</translation>
    </message>
    <message>
        <source>the wired Pass output was not pulsed</source>
        <translation>硬接线合格信号未能输出</translation>
    </message>
    <message>
        <source>bands across the image: check the lamp for flicker</source>
        <translation>图像有条纹：请检查光源是否频闪</translation>
    </message>
    <message>
        <source>image saturated: {n} white, limit {n2}</source>
        <translation>图像过曝：{n} 为白色，上限 {n2}</translation>
    </message>
    <message>
        <source>image featureless: texture {n}, at least {n2} needed</source>
        <translation>图像无纹理：纹理值 {n}，至少需要 {n2}</translation>
    </message>
    <message>
        <source>image too small: {n} x {n2} pixels, at least {n3} a side needed</source>
        <translation>图像过小：{n} × {n2} 像素，每边至少需要 {n3}</translation>
    </message>
    <message>
        <source>image too large: {n} x {n2} pixels, limit {why}</source>
        <translation>图像过大：{n} × {n2} 像素，上限为{why}</translation>
    </message>
    <message>
        <source>{n} a side and {n2} megapixels</source>
        <translation>每边 {n} 像素、共 {n2} 百万像素</translation>
    </message>
    <message>
        <source>image frozen: identical to the one before</source>
        <translation>图像冻结：与上一帧完全相同</translation>
    </message>
    <message>
        <source>the recipe changed after the trigger</source>
        <translation>触发后配方发生了切换</translation>
    </message>
    <message>
        <source>verdict too late: {n} ms, limit {n2}</source>
        <translation>判定超时：{n} ms，上限 {n2}</translation>
    </message>
    <message>
        <source>no part may pass while the records cannot be written</source>
        <translation>记录无法写入期间，任何工件都不能判为合格</translation>
    </message>
    <message>
        <source>{why} (1 of {n} defects on record)</source>
        <translation>{why}（共 {n} 处缺陷，仅记录 1 处）</translation>
    </message>
    <message>
        <source>view {n} of {n2}: {why}</source>
        <translation>视角 {n}/{n2}：{why}</translation>
    </message>
    <message>
        <source>view {n}: {why}</source>
        <translation>视角 {n}：{why}</translation>
    </message>
    <message>
        <source>view {n} is missing</source>
        <translation>缺少视角 {n}</translation>
    </message>
    <message>
        <source>the PLC sent View {n}, but the recipe has one view</source>
        <translation>PLC 发送了视角 {n}，但配方只有一个视角</translation>
    </message>
    <message>
        <source>part voided: a missed trigger, link loss, PLC restart or stop between its views</source>
        <translation>工件作废：各视角之间发生了漏触发、通信中断、PLC 重启或停止</translation>
    </message>
    <message>
        <source>part voided: no trigger for view {n} within {n2} s</source>
        <translation>工件作废：{n2} 秒内未收到视角 {n} 的触发</translation>
    </message>
    <message>
        <source>part voided: not all of its views were inspected</source>
        <translation>工件作废：并非所有视角都已检测</translation>
    </message>
    <message>
        <source>Pass withdrawn: the station shut down before ResultAck</source>
        <translation>合格判定已撤回：检测站在 ResultAck 之前关闭</translation>
    </message>
    <message>
        <source>the source is simulated or a file; set commissioning: true to allow it</source>
        <translation>图像源为模拟或文件；如需允许，请设置 commissioning: true</translation>
    </message>
    <message>
        <source>view {n} came twice</source>
        <translation>视角 {n} 重复出现</translation>
    </message>
    <message>
        <source>the recipe has views 1 to {n}, and {why}</source>
        <translation>配方有视角 1 至 {n}，但{why}</translation>
    </message>
    <message>
        <source>none was named</source>
        <translation>未指定视角</translation>
    </message>
    <message>
        <source>no view {n}</source>
        <translation>没有视角 {n}</translation>
    </message>
    <message>
        <source>inspection failed: {name}: {why}</source>
        <translation>检测出错：{name}：{why}</translation>
    </message>
    <message>
        <source>the network gave scores that are not numbers</source>
        <translation>网络输出的置信度不是有效数字</translation>
    </message>
    <message>
        <source>the station had no time for this frame</source>
        <translation>检测站来不及处理此帧</translation>
    </message>
    <message>
        <source>the station stopped before this frame's turn</source>
        <translation>轮到此帧之前检测已停止</translation>
    </message>
    <message>
        <source>the PLC did not get the verdict in time</source>
        <translation>PLC 未及时收到判定结果</translation>
    </message>
    <message>
        <source>the camera took a frame that the PLC had not announced</source>
        <translation>相机拍到了 PLC 未通知的一帧</translation>
    </message>
    <message>
        <source>the camera's frames and the PLC's parts are out of step</source>
        <translation>相机的图像与 PLC 的工件错位</translation>
    </message>
    <message>
        <source>part shifted {n} px, limit {n2}</source>
        <translation>工件偏移 {n} px，上限 {n2}</translation>
    </message>
    <message>
        <source>part turned {n} degrees, limit {n2}</source>
        <translation>工件偏转 {n} 度，上限 {n2}</translation>
    </message>
    <message>
        <source>part out of the frame by {n} px, limit {n2}</source>
        <translation>工件超出画面 {n} px，上限 {n2}</translation>
    </message>
    <message>
        <source>part unlike the reference near x {n}, y {n2}: local match {n3}, at least {n4} needed</source>
        <translation>工件在 x {n}、y {n2} 附近与基准不符：局部匹配度 {n3}，至少需要 {n4}</translation>
    </message>
    <message>
        <source>part absent or wrong: match {n}, at least {n2} needed</source>
        <translation>无工件或工件不对：匹配度 {n}，至少需要 {n2}</translation>
    </message>
    <message>
        <source>reference {name}: {why}; check its 'part'</source>
        <translation>基准图像 {name}：{why}；请检查其工件区域（part）</translation>
    </message>
    <message>
        <source>reference {name} is {n} x {n2}: neither the size of the {n3} x {n4} image nor that divided by a whole number</source>
        <translation>基准图像 {name} 为 {n} × {n2}：既不等于图像尺寸 {n3} × {n4}，也不是其整数分之一</translation>
    </message>
    <message>
        <source>the part shows no outline or shape to recognise it by</source>
        <translation>工件上没有可供识别的轮廓或形状</translation>
    </message>
    <message>
        <source>the {n} x {n2} image</source>
        <translation>{n} × {n2} 的图像</translation>
    </message>
    <message>
        <source>a region of the recipe reaches outside {why}</source>
        <translation>配方的某个检测区超出了 {why}</translation>
    </message>
    <message>
        <source>the recipe ignores all of {why}</source>
        <translation>配方屏蔽了整幅 {why}</translation>
    </message>
    <message>
        <source>the recipe's mask {name} is {name2}, unlike {why}</source>
        <translation>配方的掩膜 {name} 为 {name2}，与 {why}不符</translation>
    </message>
    <message>
        <source>is not a whole PNG, JPEG, BMP or TIFF image</source>
        <translation>不是完整的 PNG、JPEG、BMP 或 TIFF 图像</translation>
    </message>
    <message>
        <source>{name}: cannot be read: {why}</source>
        <translation>{name}：无法读取：{why}</translation>
    </message>
    <message>
        <source>file is not a readable video</source>
        <translation>文件不是可读的视频</translation>
    </message>
    <message>
        <source>video is cut short: {n} of {n2} frames could be read</source>
        <translation>视频不完整：{n2} 帧中只能读取 {n} 帧</translation>
    </message>
</context>
<context>
    <name>Alarms</name>
    <message>
        <source>Inspection has stalled</source>
        <translation>检测停滞</translation>
    </message>
    <message>
        <source>If this stays, restart the station.</source>
        <translation>若持续出现，请重启检测站。</translation>
    </message>
    <message>
        <source>Camera lost</source>
        <translation>相机断开</translation>
    </message>
    <message>
        <source>Check its cable and power; it reconnects by itself.</source>
        <translation>请检查线缆和电源；相机会自动重连。</translation>
    </message>
    <message>
        <source>Recipe not loaded</source>
        <translation>配方未加载</translation>
    </message>
    <message>
        <source>Choose another recipe, or call an engineer.</source>
        <translation>请选择其他配方，或联系工程师。</translation>
    </message>
    <message>
        <source>Recipe not released</source>
        <translation>配方未发布</translation>
    </message>
    <message>
        <source>Choose another, or have it released.</source>
        <translation>请选择其他配方，或请工程师发布。</translation>
    </message>
    <message>
        <source>Calibration does not fit</source>
        <translation>标定不匹配</translation>
    </message>
    <message>
        <source>Set the camera back, or have it calibrated again.</source>
        <translation>请恢复相机参数，或请工程师重新标定。</translation>
    </message>
    <message>
        <source>PLC link lost</source>
        <translation>PLC 通信中断</translation>
    </message>
    <message>
        <source>It reconnects by itself.</source>
        <translation>系统会自动重连。</translation>
    </message>
    <message>
        <source>No records, so no part passes</source>
        <translation>无法记录，工件一律不放行</translation>
    </message>
    <message>
        <source>If this stays, call an engineer.</source>
        <translation>若持续出现，请联系工程师。</translation>
    </message>
    <message>
        <source>Parts are not being inspected</source>
        <translation>工件未得到检测</translation>
    </message>
    <message>
        <source>Check part, lamp, lens and camera.</source>
        <translation>请检查工件、光源、镜头和相机。</translation>
    </message>
    <message>
        <source>The station cannot keep up</source>
        <translation>检测站跟不上节拍</translation>
    </message>
    <message>
        <source>Slow the line, or close other programs.</source>
        <translation>请降低线速，或关闭其他程序。</translation>
    </message>
    <message>
        <source>Trigger missed</source>
        <translation>漏触发</translation>
    </message>
    <message>
        <source>Sort out that part, then reset at the PLC.</source>
        <translation>请挑出该工件，再在 PLC 上复位。</translation>
    </message>
    <message>
        <source>Run of rejects</source>
        <translation>连续不合格</translation>
    </message>
    <message>
        <source>Check the material and the line upstream.</source>
        <translation>请检查来料和上游工序。</translation>
    </message>
    <message>
        <source>Lighting has drifted</source>
        <translation>光照漂移</translation>
    </message>
    <message>
        <source>Clean the lens and lamps, or call an engineer.</source>
        <translation>请清洁镜头和光源，或联系工程师。</translation>
    </message>
    <message>
        <source>Lengths go by uninspected</source>
        <translation>有带材未经检测</translation>
    </message>
    <message>
        <source>Start inspection, slow the line, or check the camera.</source>
        <translation>请启动检测、降低线速，或检查相机。</translation>
    </message>
    <message>
        <source>Marks repeat</source>
        <translation>出现周期性缺陷</translation>
    </message>
    <message>
        <source>Check the rolls of that circumference.</source>
        <translation>请检查周长与该周期相符的辊子。</translation>
    </message>
    <message>
        <source>Running without records</source>
        <translation>运行中未作记录</translation>
    </message>
    <message>
        <source>Images are not all stored</source>
        <translation>部分图像未保存</translation>
    </message>
    <message>
        <source>Check the disk's space and speed.</source>
        <translation>请检查磁盘空间和写入速度。</translation>
    </message>
    <message>
        <source>MQTT broker lost</source>
        <translation>MQTT 服务器断开</translation>
    </message>
    <message>
        <source>Argon in Fallback</source>
        <translation>吹氩已安全回退</translation>
    </message>
    <message>
        <source>Clear the view, then ask for Auto again.</source>
        <translation>请排除视野遮挡，再重新投入自动。</translation>
    </message>
    <message>
        <source>Argon does not stir</source>
        <translation>吹氩无搅拌效果</translation>
    </message>
    <message>
        <source>Check the plug, its coupling and the slag.</source>
        <translation>请检查透气砖、接头和渣层。</translation>
    </message>
    <message>
        <source>The eye cannot be seen</source>
        <translation>看不到渣眼</translation>
    </message>
    <message>
        <source>Check the fume hood and the camera's window.</source>
        <translation>请检查除尘罩和相机视窗。</translation>
    </message>
    <message>
        <source>Phase not in the recipe</source>
        <translation>配方中没有该阶段</translation>
    </message>
    <message>
        <source>Change the phase, then ask for Auto again.</source>
        <translation>请更换阶段，然后重新请求自动模式。</translation>
    </message>
    <message>
        <source>Eye too large</source>
        <translation>渣眼过大</translation>
    </message>
    <message>
        <source>Lower the flow, unless Auto is doing so.</source>
        <translation>请调低流量（自动模式已在调低时除外）。</translation>
    </message>
    <message>
        <source>no progress for {n} s</source>
        <translation>已有 {n} 秒无进展</translation>
    </message>
    <message>
        <source>{name}, as it is now</source>
        <translation>{name} 的当前版本</translation>
    </message>
    <message>
        <source>{n} in this run</source>
        <translation>本次运行共 {n} 次</translation>
    </message>
    <message>
        <source>{n} parts failed with no pass between</source>
        <translation>连续 {n} 件不合格</translation>
    </message>
    <message>
        <source>{n} frames dropped</source>
        <translation>已丢弃 {n} 帧</translation>
    </message>
    <message>
        <source>it is not known which recipe was in use before the restart</source>
        <translation>无法确定重启前使用的是哪个配方</translation>
    </message>
    <message>
        <source>{name} has changed or gone since it was in use</source>
        <translation>{name} 在上次使用后已被修改或删除</translation>
    </message>
</context>
<context>
    <name>Cameras</name>
    <message>
        <source>the camera gave no frame within {n} s{why}</source>
        <translation>相机在 {n} 秒内未出图{why}</translation>
    </message>
    <message>
        <source>the camera gave no frame within {n} s</source>
        <comment>composed</comment>
        <translation>相机在 {n} 秒内未出图</translation>
    </message>
    <message>
        <source>; it waits for its wired trigger</source>
        <translation>；它在等待硬触发</translation>
    </message>
    <message>
        <source>the camera is lost, so its settings cannot be made</source>
        <translation>相机已断开，无法设置参数</translation>
    </message>
    <message>
        <source>the camera is lost</source>
        <translation>相机已断开</translation>
    </message>
    <message>
        <source>the frames have ended</source>
        <translation>图像源已结束</translation>
    </message>
    <message>
        <source>the camera gave no frame for this trigger in time</source>
        <translation>相机未及时为此次触发出图</translation>
    </message>
    <message>
        <source>from {n} to {n2}</source>
        <translation>{n} 至 {n2}</translation>
    </message>
    <message>
        <source>{name} reads back as {name2}, not {name3}</source>
        <translation>{name} 的回读值为 {name2}，而不是 {name3}</translation>
    </message>
    <message>
        <source>The camera {why} ({name}). Check its power and cable.</source>
        <translation>相机{why}（{name}）。请检查电源和线缆。</translation>
    </message>
    <message>
        <source>could not be started</source>
        <translation>无法启动</translation>
    </message>
    <message>
        <source>stopped answering</source>
        <translation>停止响应</translation>
    </message>
    <message>
        <source>The camera is not open.</source>
        <translation>相机未打开。</translation>
    </message>
    <message>
        <source>The camera does not answer. Check its power and cable.</source>
        <translation>相机无响应。请检查电源和线缆。</translation>
    </message>
    <message>
        <source>No camera was found. Check its power and cable, and that a GigE camera is in the subnet of its network card.</source>
        <comment>composed</comment>
        <translation>未找到相机。请检查电源和线缆，并确认 GigE 相机与网卡在同一子网。</translation>
    </message>
    <message>
        <source>No camera with serial {name} was found. Check its power and cable, and that a GigE camera is in the subnet of its network card.</source>
        <comment>composed</comment>
        <translation>未找到序列号为 {name} 的相机。请检查电源和线缆，并确认 GigE 相机与网卡在同一子网。</translation>
    </message>
    <message>
        <source>{why} Found: {name}.</source>
        <comment>composed</comment>
        <translation>{why}已找到：{name}。</translation>
    </message>
    <message>
        <source>{name} (serial {name2})</source>
        <comment>composed</comment>
        <translation>{name}（序列号 {name2}）</translation>
    </message>
    <message>
        <source>Several cameras were found; choose one with --serial, or camera.serial: {name}.</source>
        <translation>找到多台相机；请用 --serial 或 camera.serial 指定一台：{name}。</translation>
    </message>
    <message>
        <source>{why} is busy. Close the program that is using it. After a crash, a GigE camera stays locked until its heartbeat expires; one in another subnet also refuses access.</source>
        <translation>{why} 被占用。请关闭正在使用它的程序。程序崩溃后，GigE 相机在心跳超时前会保持锁定；位于其他子网的相机也会拒绝访问。</translation>
    </message>
    <message>
        <source>The camera answers but has sent no frame for {n} s. {why}</source>
        <comment>composed</comment>
        <translation>相机有响应，但已 {n} 秒未出图。{why}</translation>
    </message>
    <message>
        <source>The camera sent no frame for {n} triggers in a row. {why}</source>
        <comment>composed</comment>
        <translation>相机连续 {n} 次触发未出图。{why}</translation>
    </message>
    <message>
        <source>For GigE, check the firewall and that the packet size fits the network's MTU.</source>
        <translation>GigE 相机请检查防火墙，并确认数据包大小不超过网络的 MTU。</translation>
    </message>
    <message>
        <source>lost before frame {n}</source>
        <translation>在第 {n} 帧之前丢帧</translation>
    </message>
    <message>
        <source>trigger not answered: {name}</source>
        <translation>触发无响应：{name}</translation>
    </message>
    <message>
        <source>trigger not answered in {n} s</source>
        <translation>触发后 {n} 秒内无响应</translation>
    </message>
    <message>
        <source>incomplete frame</source>
        <translation>图像帧不完整</translation>
    </message>
    <message>
        <source>unreadable frame: {why}</source>
        <translation>图像帧无法读取：{why}</translation>
    </message>
    <message>
        <source>an empty image of {n} x {n2}</source>
        <translation>{n} × {n2} 的空图像</translation>
    </message>
    <message>
        <source>{n} bytes where the image needs {n2}</source>
        <translation>只有 {n} 字节，而图像需要 {n2} 字节</translation>
    </message>
    <message>
        <source>The camera has no node '{name}'. {why}</source>
        <translation>相机没有参数“{name}”。{why}</translation>
    </message>
    <message>
        <source>Camera node {name} cannot be '{name2}': {why}</source>
        <translation>相机参数 {name} 不能设为“{name2}”：{why}</translation>
    </message>
    <message>
        <source>Camera node {name} cannot be '{name2}': it takes a number {why}.</source>
        <translation>相机参数 {name} 不能设为“{name2}”：取值范围为 {why}。</translation>
    </message>
    <message>
        <source>there is no such entry. {why}</source>
        <translation>没有该选项。{why}</translation>
    </message>
    <message>
        <source>it takes true or false.</source>
        <translation>只能取 true 或 false。</translation>
    </message>
    <message>
        <source>it takes a number from {n} to {name}.</source>
        <comment>composed</comment>
        <translation>取值范围为 {n} 至 {name}。</translation>
    </message>
</context>
<context>
    <name>PLC link</name>
    <message>
        <source>PlcHeartbeat stands still on {name}. Check the cable and the PLC</source>
        <translation>{name} 上的 PlcHeartbeat 停止变化。请检查网线和 PLC</translation>
    </message>
    <message>
        <source>No Modbus link to {name} ({why}). Check the address and the cable, and that the server there runs and lets this PC in.</source>
        <translation>无法与 {name} 建立 Modbus 连接（{why}）。请检查地址和网线，并确认对方服务器在运行且允许本机访问。</translation>
    </message>
    <message>
        <source>A write from {name} was refused: another client, at {name2}, owns the PLC block. To change the owner, stop both clients for {n} s, then start only the PLC.</source>
        <translation>来自 {name} 的写入被拒绝：PLC 数据块由位于 {name2} 的另一客户端占用。如需更换，请将两个客户端停止 {n} 秒，然后只启动 PLC。</translation>
    </message>
    <message>
        <source>{name} is busy (exception 6). Check that no other client writes the same registers.</source>
        <translation>{name} 忙（异常码 6）。请确认没有其他客户端写入相同的寄存器。</translation>
    </message>
    <message>
        <source>No S7 link to {name}, rack {n}, slot {n2} ({why}). Check the address and the cable. The CPU is usually in slot 1 of an S7-1200 or 1500, and in slot 2 of an S7-300.</source>
        <translation>无法与 {name}（机架 {n}，插槽 {n2}）建立 S7 连接（{why}）。请检查地址和网线。S7-1200/1500 的 CPU 通常在插槽 1，S7-300 在插槽 2。</translation>
    </message>
    <message>
        <source>No EtherNet/IP link to {name}, slot {n} ({why}). Check the address, the cable and the controller's slot.</source>
        <translation>无法与 {name}（槽号 {n}）建立 EtherNet/IP 连接（{why}）。请检查地址、网线和控制器槽号。</translation>
    </message>
    <message>
        <source>No link to the MQTT broker {name} ({why}). Check {why2}.</source>
        <translation>无法连接 MQTT 服务器 {name}（{why}）。请检查{why2}。</translation>
    </message>
    <message>
        <source>its address, and that it runs</source>
        <translation>其地址，并确认它在运行</translation>
    </message>
    <message>
        <source>`ca_file` and the host's name</source>
        <translation>`ca_file` 和主机名</translation>
    </message>
    <message>
        <source>The link to the MQTT broker {name} was lost. Check that it runs.</source>
        <translation>与 MQTT 服务器 {name} 的连接已中断。请确认它在运行。</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>无响应</translation>
    </message>
    <message>
        <source>no valid answer</source>
        <translation>无有效响应</translation>
    </message>
    <message>
        <source>no answer in time</source>
        <translation>响应超时</translation>
    </message>
    <message>
        <source>{name} cannot be forced</source>
        <translation>{name} 不能被强制</translation>
    </message>
    <message>
        <source>{name} takes 0 to {n}</source>
        <translation>{name} 的取值范围为 0 至 {n}</translation>
    </message>
    <message>
        <source>Counts every 0.15 s while the processing loop is alive</source>
        <translation>处理循环正常时每 0.15 秒加 1</translation>
    </message>
    <message>
        <source>PlcHeartbeat as last seen</source>
        <translation>最近一次读到的 PlcHeartbeat</translation>
    </message>
    <message>
        <source>Changes at every start of the station</source>
        <translation>检测站每次启动时改变</translation>
    </message>
    <message>
        <source>Started, with its camera and a recipe that may be used</source>
        <translation>已启动，相机正常且配方可用</translation>
    </message>
    <message>
        <source>A trigger would be accepted</source>
        <translation>可以接受触发</translation>
    </message>
    <message>
        <source>The trigger was accepted; falls with Trigger</source>
        <translation>触发已接受；随 Trigger 复位</translation>
    </message>
    <message>
        <source>The frame is taken, and the part may move</source>
        <translation>已拍照，工件可以移动</translation>
    </message>
    <message>
        <source>A part is being inspected</source>
        <translation>正在检测工件</translation>
    </message>
    <message>
        <source>Words 8 to 17 hold a result that is not yet acknowledged</source>
        <translation>字 8 至 17 中有尚未应答的结果</translation>
    </message>
    <message>
        <source>The part is good</source>
        <translation>工件合格</translation>
    </message>
    <message>
        <source>The part is bad, or was not inspected</source>
        <translation>工件不合格或未检测</translation>
    </message>
    <message>
        <source>Latched: a trigger came while TriggerReady was low</source>
        <translation>锁存：TriggerReady 为 0 时收到触发</translation>
    </message>
    <message>
        <source>Latched: a trigger came while every result slot was taken</source>
        <translation>锁存：结果缓存已满时收到触发</translation>
    </message>
    <message>
        <source>A recipe is loading</source>
        <translation>正在加载配方</translation>
    </message>
    <message>
        <source>It is loaded and warmed up; falls with RecipeLoad</source>
        <translation>配方已加载并预热；随 RecipeLoad 复位</translation>
    </message>
    <message>
        <source>It could not be loaded; the station is not ready until one is</source>
        <translation>配方加载失败；成功加载前检测站不就绪</translation>
    </message>
    <message>
        <source>An alarm stands that lets parts pass</source>
        <translation>存在不影响放行的警告</translation>
    </message>
    <message>
        <source>An alarm stands that keeps parts from passing</source>
        <translation>存在禁止放行的报警</translation>
    </message>
    <message>
        <source>The frames are not from a real camera</source>
        <translation>图像并非来自真实相机</translation>
    </message>
    <message>
        <source>The most urgent alarm that stands; 0 for none</source>
        <translation>当前最紧急的报警；0 表示无</translation>
    </message>
    <message>
        <source>The loaded recipe's number; 0 for none</source>
        <translation>已加载配方的编号；0 表示无</translation>
    </message>
    <message>
        <source>Changes with the recipe's content and its model</source>
        <translation>随配方内容及其模型改变</translation>
    </message>
    <message>
        <source>Counts accepted triggers</source>
        <translation>已接受触发的计数</translation>
    </message>
    <message>
        <source>The TriggerId of the judged part</source>
        <translation>被判定工件的 TriggerId</translation>
    </message>
    <message>
        <source>0 none, 1 pass, 2 fail, 3 not inspected</source>
        <translation>0 无，1 合格，2 不合格，3 未检测</translation>
    </message>
    <message>
        <source>The PartId of the judged part</source>
        <translation>被判定工件的 PartId</translation>
    </message>
    <message>
        <source>The number of the recipe that judged it</source>
        <translation>判定所用配方的编号</translation>
    </message>
    <message>
        <source>The mask index of the worst defect's class; 0 for none</source>
        <translation>最严重缺陷的类别索引；0 表示无</translation>
    </message>
    <message>
        <source>Defects that break a limit</source>
        <translation>超出限值的缺陷数</translation>
    </message>
    <message>
        <source>0.1 ms, from trigger to result</source>
        <translation>从触发到出结果的时间，单位 0.1 ms</translation>
    </message>
    <message>
        <source>mm: StripPosition at the rejected frame</source>
        <translation>不合格帧处的 StripPosition，单位 mm</translation>
    </message>
    <message>
        <source>Results that wait behind the one shown</source>
        <translation>排在当前结果之后的结果数</translation>
    </message>
    <message>
        <source>Counts results with Verdict 2 or 3</source>
        <translation>Verdict 为 2 或 3 的结果计数</translation>
    </message>
    <message>
        <source>Ladle: 0 Off, 1 Advisory, 2 Auto, 3 Hold, 4 Fallback</source>
        <translation>钢包：0 停用，1 指导，2 自动，3 保持，4 安全回退</translation>
    </message>
    <message>
        <source>Ladle: ms, saturating</source>
        <translation>钢包：单位 ms，达到上限后保持</translation>
    </message>
    <message>
        <source>Ladle: the area can be trusted</source>
        <translation>钢包：面积可信</translation>
    </message>
    <message>
        <source>Ladle: the set-point may be applied</source>
        <translation>钢包：设定值可以采用</translation>
    </message>
    <message>
        <source>Ladle: the eye is hidden</source>
        <translation>钢包：渣眼被遮挡</translation>
    </message>
    <message>
        <source>Ladle: the set-point is at its lower limit</source>
        <translation>钢包：设定值已到下限</translation>
    </message>
    <message>
        <source>Ladle: the set-point is at its upper limit</source>
        <translation>钢包：设定值已到上限</translation>
    </message>
    <message>
        <source>Ladle: the eye does not follow the flow</source>
        <translation>钢包：渣眼不随流量变化</translation>
    </message>
    <message>
        <source>Ladle: the area is over its limit</source>
        <translation>钢包：面积超限</translation>
    </message>
    <message>
        <source>Ladle: 0.001 m2</source>
        <translation>钢包：单位 0.001 m²</translation>
    </message>
    <message>
        <source>Ladle: 0.1 NL/min</source>
        <translation>钢包：单位 0.1 NL/min</translation>
    </message>
    <message>
        <source>Ladle: as for plug 1</source>
        <translation>钢包：同 1 号透气砖</translation>
    </message>
    <message>
        <source>0x12345678; shows a wrong offset or word order</source>
        <translation>0x12345678；用于发现偏移或字序错误</translation>
    </message>
</context>
<context>
    <name>Coils</name>
    <message>
        <source>within the limits of {name}</source>
        <translation>符合 {name} 级限值</translation>
    </message>
    <message>
        <source>not {name}: {why}</source>
        <translation>未达 {name} 级：{why}</translation>
    </message>
    <message>
        <source>repeats: {n}, limit {n2}</source>
        <translation>周期性缺陷 {n} 组，上限 {n2}</translation>
    </message>
    <message>
        <source>{name} {n} found, limit {n2}</source>
        <comment>composed</comment>
        <translation>{name} 共 {n} 处，上限 {n2}</translation>
    </message>
    <message>
        <source>{name} {n} per km, limit {n2}</source>
        <comment>composed</comment>
        <translation>{name} 每千米 {n} 处，上限 {n2}</translation>
    </message>
    <message>
        <source>marks {n} found, limit {n2}</source>
        <comment>composed</comment>
        <translation>缺陷共 {n} 处，上限 {n2}</translation>
    </message>
    <message>
        <source>marks {n} per km, limit {n2}</source>
        <comment>composed</comment>
        <translation>缺陷每千米 {n} 处，上限 {n2}</translation>
    </message>
    <message>
        <source>marks {n} mm long, limit {n2}</source>
        <comment>composed</comment>
        <translation>缺陷长 {n} mm，上限 {n2}</translation>
    </message>
    <message>
        <source>marks {n} mm2 in area, limit {n2}</source>
        <comment>composed</comment>
        <translation>缺陷面积 {n} mm²，上限 {n2}</translation>
    </message>
    <message>
        <source>{n} m not inspected</source>
        <translation>{n} m 未检测</translation>
    </message>
    <message>
        <source>its end has not been seen</source>
        <translation>尚未检测到卷尾</translation>
    </message>
    <message>
        <source>its head was not seen</source>
        <translation>未检测到卷头</translation>
    </message>
    <message>
        <source>the PLC fell silent</source>
        <translation>PLC 通信曾中断</translation>
    </message>
    <message>
        <source>a frame with defects could not be placed</source>
        <translation>有一帧含缺陷的图像无法定位</translation>
    </message>
    <message>
        <source>the frames show that strip.moves should be {name}</source>
        <translation>图像显示 strip.moves 应为 {name}</translation>
    </message>
    <message>
        <source>the image moves while the position stays at {n} m, check the encoder</source>
        <translation>图像在移动，但位置停在 {n} m，请检查编码器</translation>
    </message>
    <message>
        <source>the image motion contradicts the position at {n} m, check the encoder, strip.speed_m_min and strip.mm_per_px</source>
        <translation>{n} m 处图像运动与位置不符，请检查编码器、strip.speed_m_min 和 strip.mm_per_px</translation>
    </message>
    <message>
        <source>no frame was inspected</source>
        <translation>没有任何一帧得到检测</translation>
    </message>
    <message>
        <source>at best {name}</source>
        <translation>最高可判 {name} 级</translation>
    </message>
    <message>
        <source>so far {why}</source>
        <comment>composed</comment>
        <translation>目前{why}</translation>
    </message>
    <message>
        <source>{name} every {n} mm, {n2} mm across</source>
        <comment>composed</comment>
        <translation>{name} 周期 {n} mm，横向位置 {n2} mm</translation>
    </message>
    <message>
        <source>{n} m of this coil</source>
        <translation>本卷已有 {n} m</translation>
    </message>
    <message>
        <source>mapping failed: {name}: {why}</source>
        <translation>缺陷定位出错：{name}：{why}</translation>
    </message>
</context>
<context>
    <name>Ladle</name>
    <message>
        <source>no frame yet</source>
        <translation>尚无图像</translation>
    </message>
    <message>
        <source>the measured area is impossible</source>
        <translation>测得的面积不合理</translation>
    </message>
    <message>
        <source>switched off at the screen</source>
        <translation>已在屏幕上停用</translation>
    </message>
    <message>
        <source>the recipe has no phase {n}</source>
        <translation>配方中没有阶段 {n}</translation>
    </message>
    <message>
        <source>the PLC does not ask for Auto</source>
        <translation>PLC 未请求自动</translation>
    </message>
    <message>
        <source>held at the screen</source>
        <translation>已在屏幕上设为保持</translation>
    </message>
    <message>
        <source>waiting for a fresh request for Auto</source>
        <translation>等待重新请求自动</translation>
    </message>
    <message>
        <source>no fresh frame</source>
        <translation>没有新图像</translation>
    </message>
    <message>
        <source>the view is clearing</source>
        <translation>视野正在恢复</translation>
    </message>
    <message>
        <source>blind for {n} s: {why}</source>
        <translation>已 {n} 秒无法观测：{why}</translation>
    </message>
    <message>
        <source>no link to the PLC</source>
        <translation>与 PLC 无通信</translation>
    </message>
    <message>
        <source>no ladle is in the stand</source>
        <translation>吹氩位没有钢包</translation>
    </message>
    <message>
        <source>the gas is off</source>
        <translation>氩气已关闭</translation>
    </message>
    <message>
        <source>the bypass is open</source>
        <translation>旁通已打开</translation>
    </message>
    <message>
        <source>the PLC asks to hold</source>
        <translation>PLC 请求保持</translation>
    </message>
    <message>
        <source>the station is not running</source>
        <translation>检测站未运行</translation>
    </message>
    <message>
        <source>the model is not validated on this site's frames</source>
        <translation>模型尚未用本现场的图像验证</translation>
    </message>
    <message>
        <source>no ladle at the marked rim, or the camera has moved</source>
        <translation>标定的包沿处没有钢包，或相机已移位</translation>
    </message>
    <message>
        <source>no ladle found</source>
        <translation>未找到钢包</translation>
    </message>
    <message>
        <source>plug blocked</source>
        <translation>透气砖堵塞</translation>
    </message>
    <message>
        <source>too little gas arrives</source>
        <translation>供气不足</translation>
    </message>
    <message>
        <source>line leaks</source>
        <translation>管路漏气</translation>
    </message>
    <message>
        <source>no eye opens: crust or thick slag</source>
        <translation>吹不开渣眼：渣面结壳或渣层过厚</translation>
    </message>
    <message>
        <source>bare steel {name} m2</source>
        <translation>钢液裸露 {name} m²</translation>
    </message>
    <message>
        <source>eye closed</source>
        <translation>渣眼闭合</translation>
    </message>
    <message>
        <source>{why}, merged</source>
        <comment>composed</comment>
        <translation>{why}，两渣眼已连通</translation>
    </message>
    <message>
        <source>{why}, scale guessed: no rim found</source>
        <comment>composed</comment>
        <translation>{why}，未找到包沿，比例为估计值</translation>
    </message>
    <message>
        <source>a new ladle</source>
        <translation>新钢包到位</translation>
    </message>
    <message>
        <source>plug {n}: {why}</source>
        <translation>{n} 号透气砖：{why}</translation>
    </message>
    <message>
        <source>over {n} m2</source>
        <translation>超过 {n} m²</translation>
    </message>
    <message>
        <source>image too dark: brightest grey {n}, at least {n2} needed</source>
        <translation>图像过暗：最高灰度 {n}，至少需要 {n2}</translation>
    </message>
    <message>
        <source>glare: {n} of the image is white</source>
        <translation>眩光：图像的 {n} 为白色</translation>
    </message>
    <message>
        <source>smoke, glare or dirt hides {n} of the bath</source>
        <translation>烟尘、眩光或污物遮挡了 {n} 的液面</translation>
    </message>
    <message>
        <source>smoke, glare or dirt hides part of the eye</source>
        <translation>烟尘、眩光或污物遮挡了部分渣眼</translation>
    </message>
</context>
<context>
    <name>Lighting</name>
    <message>
        <source>Level</source>
        <translation>亮度</translation>
    </message>
    <message>
        <source>Clipped</source>
        <translation>过曝/欠曝</translation>
    </message>
    <message>
        <source>Uniformity</source>
        <translation>均匀度</translation>
    </message>
    <message>
        <source>SNR</source>
        <translation>信噪比</translation>
    </message>
    <message>
        <source>Flicker</source>
        <translation>频闪</translation>
    </message>
    <message>
        <source>Ambient share</source>
        <translation>环境光占比</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>清晰度</translation>
    </message>
    <message>
        <source>Contrast to noise</source>
        <translation>对比噪声比</translation>
    </message>
    <message>
        <source>Motion blur</source>
        <translation>运动模糊</translation>
    </message>
    <message>
        <source>50 to 70 %</source>
        <translation>50 至 70 %</translation>
    </message>
    <message>
        <source>under 0.1 %</source>
        <translation>低于 0.1 %</translation>
    </message>
    <message>
        <source>0.80 or more</source>
        <translation>不低于 0.80</translation>
    </message>
    <message>
        <source>30 dB or more</source>
        <translation>不低于 30 dB</translation>
    </message>
    <message>
        <source>under 1 %</source>
        <translation>低于 1 %</translation>
    </message>
    <message>
        <source>under 5 %</source>
        <translation>低于 5 %</translation>
    </message>
    <message>
        <source>90 % of its peak</source>
        <translation>峰值的 90 %</translation>
    </message>
    <message>
        <source>5 or more</source>
        <translation>不低于 5</translation>
    </message>
    <message>
        <source>1 px or less</source>
        <translation>不超过 1 px</translation>
    </message>
    <message>
        <source>multiply the exposure by {n}</source>
        <translation>将曝光时间乘以 {n}</translation>
    </message>
    <message>
        <source>set the exposure to {n} µs</source>
        <translation>将曝光时间设为 {n} µs</translation>
    </message>
    <message>
        <source>nearly black: uncover the lens, and switch the lamps on</source>
        <translation>几乎全黑：请取下镜头盖并打开光源</translation>
    </message>
    <message>
        <source>too dark, yet more exposure would clip the highlights: diffuse the light</source>
        <translation>过暗，但增加曝光会使高光过曝：请改用漫射光</translation>
    </message>
    <message>
        <source>too dark: {why}, or add light</source>
        <translation>过暗：请{why}，或增加光照</translation>
    </message>
    <message>
        <source>too bright: halve the exposure</source>
        <translation>过亮：请将曝光时间减半</translation>
    </message>
    <message>
        <source>too bright: {why}</source>
        <translation>过亮：请{why}</translation>
    </message>
    <message>
        <source>{n} % is clipped, mostly white: shorten the exposure, or tilt the lamp</source>
        <comment>composed</comment>
        <translation>{n} % 的像素超出量程，多为过曝：请缩短曝光，或调整光源角度</translation>
    </message>
    <message>
        <source>{n} % is clipped, mostly black: light the shadows, or raise the black level</source>
        <comment>composed</comment>
        <translation>{n} % 的像素超出量程，多为欠曝：请给阴影处补光，或提高黑电平</translation>
    </message>
    <message>
        <source>{why} edge {n} % darker: raise the {why2} lamp</source>
        <translation>{why}边缘偏暗 {n} %：请调亮{why2}光源</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左侧</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右侧</translation>
    </message>
    <message>
        <source>top</source>
        <translation>上侧</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>下侧</translation>
    </message>
    <message>
        <source>top left</source>
        <translation>左上角</translation>
    </message>
    <message>
        <source>top right</source>
        <translation>右上角</translation>
    </message>
    <message>
        <source>bottom left</source>
        <translation>左下角</translation>
    </message>
    <message>
        <source>bottom right</source>
        <translation>右下角</translation>
    </message>
    <message>
        <source>rim {n} % darker: spread the lamps, stop the lens down, or use a flat field</source>
        <translation>四周偏暗 {n} %：请拉开光源间距、缩小光圈，或使用平场校正</translation>
    </message>
    <message>
        <source>uniformity is read on a plain card: put one in view</source>
        <translation>均匀度需在素色白板上测量：请放入白板</translation>
    </message>
    <message>
        <source>a patch {n} % darker: measure on a plain card, and look for a shadow or dirt</source>
        <translation>局部偏暗 {n} %：请用纯色板测量，并检查有无阴影或污物</translation>
    </message>
    <message>
        <source>no SNR: {why}</source>
        <translation>无法测量信噪比：{why}</translation>
    </message>
    <message>
        <source>noisy: use more light and less gain</source>
        <translation>噪声大：请增加光照并降低增益</translation>
    </message>
    <message>
        <source>no flicker reading: {why}</source>
        <translation>无法测量频闪：{why}</translation>
    </message>
    <message>
        <source>the scene moves</source>
        <translation>画面在动</translation>
    </message>
    <message>
        <source>too many pixels are clipped</source>
        <translation>过曝或欠曝的像素太多</translation>
    </message>
    <message>
        <source>it takes two frames</source>
        <translation>需要两帧图像</translation>
    </message>
    <message>
        <source>the frames are identical</source>
        <translation>各帧完全相同</translation>
    </message>
    <message>
        <source>flicker: expose for a multiple of {why}, or use DC lamps</source>
        <translation>有频闪：请将曝光时间设为 {why}的整数倍，或使用直流光源</translation>
    </message>
    <message>
        <source>10 ms (50 Hz mains) or 8.33 ms (60 Hz)</source>
        <translation>10 ms（50 Hz 电网）或 8.33 ms（60 Hz）</translation>
    </message>
    <message>
        <source>the frame rate divides 100 or 120 Hz, which hides flicker: try another rate</source>
        <translation>帧率能整除 100 或 120 Hz，会掩盖频闪：请换一个帧率再测</translation>
    </message>
    <message>
        <source>the room's light gets in: add a shroud, or a band-pass filter</source>
        <translation>有环境光进入：请加装遮光罩或带通滤光片</translation>
    </message>
    <message>
        <source>less sharp than it was: turn the focus back</source>
        <translation>不如之前清晰：请往回调焦</translation>
    </message>
    <message>
        <source>{why} is less sharp than it was: square the camera to the part</source>
        <translation>{why}不如之前清晰：请将相机调至正对工件</translation>
    </message>
    <message>
        <source>the defect is faint: try a lower lamp angle or another colour, and compare</source>
        <translation>缺陷不明显：请尝试更低的打光角度或其他颜色，并进行对比</translation>
    </message>
    <message>
        <source>smeared: shorten the exposure to {n} µs, or strobe</source>
        <translation>有拖影：请将曝光时间缩短到 {n} µs，或使用频闪光源</translation>
    </message>
    <message>
        <source>uniformity {n} raw, {n2} corrected on fresh frames</source>
        <translation>均匀度：原图 {n}，新采图像校正后 {n2}</translation>
    </message>
    <message>
        <source>{n} mm a pixel, so defects from {n2} mm</source>
        <translation>每像素 {n} mm，可检出 {n2} mm 以上的缺陷</translation>
    </message>
    <message>
        <source>{why}; from a known length</source>
        <translation>{why}；依据已知长度</translation>
    </message>
    <message>
        <source>{n} corners fit to {n2} px</source>
        <translation>{n} 个角点，残差 {n2} px</translation>
    </message>
    <message>
        <source>{why}; {why2}, too close together to show the distortion</source>
        <translation>{why}；{why2}，角点过于集中，无法测出畸变</translation>
    </message>
    <message>
        <source>{why}; distortion {n} %; {why2}</source>
        <translation>{why}；畸变 {n} %；{why2}</translation>
    </message>
    <message>
        <source>brightness {n} to {n2} %, one edge down to {n3} %, blur {n4} px, noise {n5}</source>
        <translation>亮度 {n} 至 {n2} %，单侧低至 {n3} %，模糊 {n4} px，噪声 {n5}</translation>
    </message>
    <message>
        <source>{why}. That is narrow: improve the contrast, or the model</source>
        <translation>{why}。裕度偏小：请提高对比度或改进模型</translation>
    </message>
    <message>
        <source>brightness, %</source>
        <translation>亮度（%）</translation>
    </message>
    <message>
        <source>one edge, %</source>
        <translation>单侧亮度（%）</translation>
    </message>
    <message>
        <source>blur, px</source>
        <translation>模糊（px）</translation>
    </message>
    <message>
        <source>noise, grey levels</source>
        <translation>噪声（灰度）</translation>
    </message>
    <message>
        <source>lighting outside the model's range: {why}</source>
        <translation>光照超出模型的适用范围：{why}</translation>
    </message>
    <message>
        <source>{why} edge {n} % darker, limit {n2} %</source>
        <translation>{why}边缘偏暗 {n} %，限值 {n2} %</translation>
    </message>
    <message>
        <source>level {n} % of calibrated, limit {n2} %</source>
        <comment>composed</comment>
        <translation>亮度为标定时的 {n} %，限值 {n2} %</translation>
    </message>
    <message>
        <source>sharpness {n} % of calibrated, limit {n2} %</source>
        <comment>composed</comment>
        <translation>清晰度为标定时的 {n} %，限值 {n2} %</translation>
    </message>
    <message>
        <source>noise {n} % of calibrated, limit {n2} %</source>
        <comment>composed</comment>
        <translation>噪声为标定时的 {n} %，限值 {n2} %</translation>
    </message>
    <message>
        <source>the camera has gone back to inspection</source>
        <translation>相机已恢复用于检测</translation>
    </message>
    <message>
        <source>{name} is {name2}; set it Off before calibrating</source>
        <translation>{name} 为 {name2}；标定前请将其设为 Off</translation>
    </message>
    <message>
        <source>the calibration is for the camera {name}, and this is {name2}</source>
        <translation>标定属于相机 {name}，而当前相机是 {name2}</translation>
    </message>
    <message>
        <source>{why} as calibrated</source>
        <translation>{why}（标定值）</translation>
    </message>
    <message>
        <source>the frame is {why}, and the calibration is for {why2}</source>
        <translation>图像为 {why}，而标定针对的是 {why2}</translation>
    </message>
    <message>
        <source>{n} x {n2} mono</source>
        <comment>composed</comment>
        <translation>{n} × {n2} 黑白</translation>
    </message>
    <message>
        <source>{n} x {n2} colour</source>
        <comment>composed</comment>
        <translation>{n} × {n2} 彩色</translation>
    </message>
    <message>
        <source>{name}: not a whole calibration from `station calibrate`</source>
        <translation>{name}：不是 `station calibrate` 生成的完整标定文件</translation>
    </message>
    <message>
        <source>light readings</source>
        <translation>光照读数</translation>
    </message>
    <message>
        <source>dark level</source>
        <translation>暗场</translation>
    </message>
    <message>
        <source>flat field</source>
        <translation>平场</translation>
    </message>
    <message>
        <source>scale</source>
        <translation>像素当量</translation>
    </message>
    <message>
        <source>lighting margin</source>
        <translation>光照裕度</translation>
    </message>
    <message>
        <source>{name} takes its {why} {why2}, not {n}</source>
        <translation>{name} 的{why}范围为 {why2}，不能设为 {n}</translation>
    </message>
    <message>
        <source>{name} has no {why} that can be set</source>
        <translation>{name} 的{why}不可设置</translation>
    </message>
    <message>
        <source>exposure</source>
        <translation>曝光时间</translation>
    </message>
    <message>
        <source>gain</source>
        <translation>增益</translation>
    </message>
    <message>
        <source>this recipe has no known samples; add some under Recipes</source>
        <translation>此配方没有已知样件；请在“配方”中添加</translation>
    </message>
    <message>
        <source>a recipe with several views needs its known samples for this</source>
        <translation>多视角配方须用其已知样件来测量</translation>
    </message>
    <message>
        <source>keep a set-up first</source>
        <translation>请先保存一个光照方案</translation>
    </message>
    <message>
        <source>no recipe is loaded</source>
        <translation>未加载配方</translation>
    </message>
    <message>
        <source>needs retraining: the model has a kernel of {n} px and blocks of {n2} x {n3} px</source>
        <translation>需要重新训练：模型的滤波核为 {n} px，分块为 {n2} × {n3} px</translation>
    </message>
    <message>
        <source>a square takes {n} to {n2} mm, not {n3}</source>
        <translation>方格边长须为 {n} 至 {n2} mm，不能是 {n3}</translation>
    </message>
    <message>
        <source>a square cannot be {n} mm wide</source>
        <translation>方格边长不能是 {n} mm</translation>
    </message>
    <message>
        <source>the images give scales from {n} to {n2} mm a pixel. Keep only those in which the target lies where the part's surface will</source>
        <translation>各图像得出的像素当量为 {n} 至 {n2} mm。请只保留标定板位于工件表面位置的图像</translation>
    </message>
    <message>
        <source>{n} px is longer than the frame's diagonal</source>
        <translation>{n} px 超过了图像的对角线长度</translation>
    </message>
    <message>
        <source>a ladle model has a view check of its own, and takes no calibration</source>
        <translation>钢包模型自带视野检查，不使用标定</translation>
    </message>
    <message>
        <source>the images do not fit the calibration: {why}</source>
        <translation>图像与标定不匹配：{why}</translation>
    </message>
    <message>
        <source>the dark frames differ from the others in size, camera or settings</source>
        <translation>暗场图像的尺寸、相机或参数与其他图像不同</translation>
    </message>
    <message>
        <source>the dark frames are not dark: mean grey {n}, limit {n2}. Cover the lens</source>
        <translation>暗场图像不够暗：平均灰度 {n}，上限 {n2}。请盖上镜头盖</translation>
    </message>
    <message>
        <source>part of the flat frames is nearly black: it would need a gain of {n}, limit {n2}. Fill the frame with the card, and light all of it</source>
        <translation>平场图像有一部分几乎全黑：需要 {n} 倍增益，上限 {n2}。请用纯色板充满画面并全部照亮</translation>
    </message>
    <message>
        <source>the flat field fails on fresh frames: uniformity {n}, at least {n2} needed. The light or the card changed meanwhile</source>
        <translation>平场校正未通过新图像的验证：均匀度 {n}，至少需要 {n2}。其间光照或纯色板发生了变化</translation>
    </message>
    <message>
        <source>the flat frames are saturated: {n} of the pixels are white. Use a greyer card, or less light</source>
        <translation>平场图像过曝：{n} 的像素为白色。请换用更灰的板，或减弱光照</translation>
    </message>
    <message>
        <source>the flat frames are black: level {n}, at least {n2} needed. Uncover the lens, and switch the lamps on</source>
        <translation>平场图像全黑：亮度 {n}，至少需要 {n2}。请取下镜头盖并打开光源</translation>
    </message>
    <message>
        <source>the scene moves between the flat frames. Hold the card still</source>
        <translation>各平场图像之间画面有移动。请保持纯色板不动</translation>
    </message>
    <message>
        <source>some flat frames are copies of each other; each must be a fresh exposure</source>
        <translation>部分平场图像彼此相同；每一帧都须重新曝光</translation>
    </message>
    <message>
        <source>the flat frames show edges or marks. Fill the frame with a plain card</source>
        <translation>平场图像中有边缘或斑痕。请用纯色板充满画面</translation>
    </message>
    <message>
        <source>too few {why} frames: {n}, at least {n2} needed</source>
        <translation>{why}图像太少：{n} 帧，至少需要 {n2} 帧</translation>
    </message>
    <message>
        <source>dark</source>
        <translation>暗场</translation>
    </message>
    <message>
        <source>flat</source>
        <translation>平场</translation>
    </message>
    <message>
        <source>a known length needs more than 0 mm, and at least 1 px</source>
        <translation>已知长度须大于 0 mm，且至少为 1 px</translation>
    </message>
    <message>
        <source>the target's corners lie {n} px from a regular grid. Show all of it, flat and in focus</source>
        <translation>标定板的角点偏离规则网格 {n} px。请让整块标定板入画，保持平整并对好焦</translation>
    </message>
    <message>
        <source>the target gives the scale only to {n} %. Use a larger one, with more squares</source>
        <translation>此标定板给出的比例精度仅为 {n} %。请使用更大、格数更多的标定板</translation>
    </message>
    <message>
        <source>target not found. Show a whole checkerboard, or at least 4 x 4 squares of a ChArUco board, flat, in focus and free of glare</source>
        <translation>未找到标定板。请放入完整的棋盘格，或至少 4 x 4 格的 ChArUco 标定板，保持平整、对焦清晰且无反光</translation>
    </message>
    <message>
        <source>the defect's box {name} does not lie within the {n} x {n2} frame</source>
        <translation>缺陷框 {name} 不在 {n} × {n2} 的画面内</translation>
    </message>
    <message>
        <source>the defect's box leaves no surface round it; draw it smaller</source>
        <translation>缺陷框周围没有留出表面；请画小一些</translation>
    </message>
    <message>
        <source>the recipe rejects none of the images surely, even with defects painted on, so nothing shows when it starts to miss them. Add images of bad parts</source>
        <translation>即使添加了模拟缺陷，配方也不能稳定地判出任何不合格图像，因此无法得知何时开始漏检。请添加不良品图像</translation>
    </message>
    <message>
        <source>too few usable images: {n}, at least {n2} needed</source>
        <comment>composed</comment>
        <translation>可用图像太少：{n} 张，至少需要 {n2} 张</translation>
    </message>
    <message>
        <source>too few usable images: {n}, at least {n2} needed ({why})</source>
        <comment>composed</comment>
        <translation>可用图像太少：{n} 张，至少需要 {n2} 张（{why}）</translation>
    </message>
    <message>
        <source>too few usable images of view {n}: {n2}, at least {n3} needed</source>
        <comment>composed</comment>
        <translation>视角 {n} 的可用图像太少：{n2} 张，至少需要 {n3} 张</translation>
    </message>
    <message>
        <source>too few usable images of view {n}: {n2}, at least {n3} needed ({why})</source>
        <comment>composed</comment>
        <translation>视角 {n} 的可用图像太少：{n2} 张，至少需要 {n3} 张（{why}）</translation>
    </message>
</context>
<context>
    <name>Roles</name>
    <message>
        <source>an engineer must log in to {why}</source>
        <translation>须由工程师登录后才能{why}</translation>
    </message>
    <message>
        <source>load a recipe that is not released</source>
        <translation>加载未发布的配方</translation>
    </message>
    <message>
        <source>edit a recipe</source>
        <translation>编辑配方</translation>
    </message>
    <message>
        <source>save a recipe</source>
        <translation>保存配方</translation>
    </message>
    <message>
        <source>add samples</source>
        <translation>添加样件</translation>
    </message>
    <message>
        <source>mark a result</source>
        <translation>标记结果</translation>
    </message>
    <message>
        <source>export images</source>
        <translation>导出图像</translation>
    </message>
    <message>
        <source>remove samples</source>
        <translation>移除样件</translation>
    </message>
    <message>
        <source>check a recipe</source>
        <translation>验证配方</translation>
    </message>
    <message>
        <source>release a recipe</source>
        <translation>发布配方</translation>
    </message>
    <message>
        <source>force outputs</source>
        <translation>强制输出</translation>
    </message>
    <message>
        <source>set up the lighting</source>
        <translation>调试光源</translation>
    </message>
    <message>
        <source>engineers are added with `station users add NAME`</source>
        <translation>请用 `station users add NAME` 添加工程师</translation>
    </message>
    <message>
        <source>wrong name or password</source>
        <translation>用户名或密码错误</translation>
    </message>
    <message>
        <source>a user's name needs 1 to {n} printable characters</source>
        <translation>用户名须为 1 至 {n} 个可打印字符</translation>
    </message>
    <message>
        <source>there is already a user named {name}</source>
        <translation>已存在用户 {name}</translation>
    </message>
    <message>
        <source>there is no user named {name}</source>
        <translation>不存在用户 {name}</translation>
    </message>
    <message>
        <source>too many wrong tries; wait {n} s</source>
        <translation>错误次数过多；请等待 {n} 秒</translation>
    </message>
    <message>
        <source>a password needs {n} to {n2} characters</source>
        <translation>密码须为 {n} 至 {n2} 个字符</translation>
    </message>
</context>
<context>
    <name>Recipes</name>
    <message>
        <source>save and load this recipe first, so that the camera has its settings</source>
        <translation>请先保存并加载此配方，使相机采用其参数</translation>
    </message>
    <message>
        <source>stop inspection first</source>
        <translation>请先停止检测</translation>
    </message>
    <message>
        <source>stop inspection first; the check needs the processor</source>
        <translation>请先停止检测；验证需要占用处理器</translation>
    </message>
    <message>
        <source>stop inspection first, with a recipe loaded</source>
        <translation>请先加载配方并停止检测</translation>
    </message>
    <message>
        <source>that needs a camera that inspects parts or strip</source>
        <translation>此操作需要用于检测工件或带材的相机</translation>
    </message>
    <message>
        <source>no PLC is configured</source>
        <translation>未配置 PLC</translation>
    </message>
    <message>
        <source>make a picture the reference first</source>
        <translation>请先拍一张照片作为基准图像</translation>
    </message>
    <message>
        <source>no good sample passes</source>
        <translation>没有一个良品样件被判合格</translation>
    </message>
    <message>
        <source>no defect was found on any bad sample</source>
        <translation>在所有不良样件上都未发现缺陷</translation>
    </message>
    <message>
        <source>a ladle recipe is checked and released with `station ladle validate`</source>
        <translation>钢包配方须用 `station ladle validate` 验证和发布</translation>
    </message>
    <message>
        <source>{name}: holds no image of a good part</source>
        <translation>{name}：没有良品图像</translation>
    </message>
    <message>
        <source>{name}: holds no image of a bad part</source>
        <translation>{name}：没有不良品图像</translation>
    </message>
    <message>
        <source>{name} was taken with other camera settings ({why}); take it again</source>
        <translation>{name} 是用其他相机参数拍摄的（{why}）；请重新拍摄</translation>
    </message>
    <message>
        <source>{name} cannot be released: {why}</source>
        <translation>{name} 不能发布：{why}</translation>
    </message>
    <message>
        <source>{name} has changed since the check; check it again</source>
        <translation>{name} 在验证后已被修改；请重新验证</translation>
    </message>
    <message>
        <source>{name} was changed meanwhile; save as a new recipe, or open it again</source>
        <translation>{name} 已在别处被修改；请另存为新配方，或重新打开</translation>
    </message>
    <message>
        <source>the number {n} is taken by {name}; choose another</source>
        <translation>编号 {n} 已被 {name} 占用；请另选一个</translation>
    </message>
    <message>
        <source>{name} and {name2} both have the number {n}; change one</source>
        <translation>{name} 和 {name2} 的编号都是 {n}；请修改其中一个</translation>
    </message>
    <message>
        <source>no readable recipe has the number {n}, only {name}</source>
        <comment>composed</comment>
        <translation>没有编号为 {n} 的可用配方，现有编号：{name}</translation>
    </message>
    <message>
        <source>{why}. Not read: {why2}</source>
        <comment>composed</comment>
        <translation>{why}。未能读取：{why2}</translation>
    </message>
    <message>
        <source>the recipe: {why}</source>
        <comment>composed</comment>
        <translation>配方：{why}</translation>
    </message>
    <message>
        <source>preprocessing: {why}</source>
        <comment>composed</comment>
        <translation>预处理：{why}</translation>
    </message>
    <message>
        <source>min_area_{name} is above max_area_{name2}, so marks over the limit would pass</source>
        <translation>min_area_{name} 大于 max_area_{name2}，超限的缺陷会被放过</translation>
    </message>
    <message>
        <source>'{name}' is {name2}, but {why}</source>
        <translation>“{name}”为 {name2}，但{why}</translation>
    </message>
    <message>
        <source>'{name}' is missing</source>
        <translation>缺少“{name}”</translation>
    </message>
    <message>
        <source>'{name}' has no value; give it one, or remove it</source>
        <translation>“{name}”没有值；请赋值或将其删除</translation>
    </message>
    <message>
        <source>'{name}' appears twice; keep one</source>
        <translation>“{name}”出现了两次；请只保留一个</translation>
    </message>
    <message>
        <source>unknown key '{name}'. {why}</source>
        <translation>未知的键“{name}”。{why}</translation>
    </message>
    <message>
        <source>{name}: unknown key 'limits.{name2}': the model {name3} has no such class. {why}</source>
        <translation>{name}：未知的键“limits.{name2}”：模型 {name3} 没有该类别。{why}</translation>
    </message>
    <message>
        <source>Valid: {name}.</source>
        <translation>可用：{name}。</translation>
    </message>
    <message>
        <source>Did you mean '{name}'? Valid: {name2}.</source>
        <translation>是否想输入“{name}”？可选：{name2}。</translation>
    </message>
    <message>
        <source>There is none to choose from.</source>
        <translation>没有可选项。</translation>
    </message>
    <message>
        <source>{name}: not readable as text; save it as UTF-8</source>
        <translation>{name}：无法作为文本读取；请保存为 UTF-8</translation>
    </message>
    <message>
        <source>{name}: 'limits.{name2}.{name3}' is in mm, but there is no scale. Measure one with `station calibrate scale`, and name its file under 'calibration'</source>
        <translation>{name}：“limits.{name2}.{name3}”以 mm 为单位，但尚未标定像素当量。请用 `station calibrate scale` 标定，并在“calibration”中填写其文件</translation>
    </message>
    <message>
        <source>{name}: not a model. Give a folder that `station train` wrote (it holds {name2}) or a bundled name: {name3}</source>
        <translation>{name}：不是模型。请指定 `station train` 生成的文件夹（内含 {name2}）或内置模型名：{name3}</translation>
    </message>
    <message>
        <source>{name}: {why}; copy the whole model folder again</source>
        <translation>{name}：{why}；请重新复制整个模型文件夹</translation>
    </message>
    <message>
        <source>The GPU is not used: {why}.</source>
        <translation>未使用 GPU：{why}。</translation>
    </message>
    <message>
        <source>{name} is not used: {why}.</source>
        <translation>未使用 {name}：{why}。</translation>
    </message>
    <message>
        <source>its driver is missing; install the NVIDIA driver</source>
        <translation>缺少驱动；请安装 NVIDIA 驱动</translation>
    </message>
    <message>
        <source>its driver gives CUDA error {n}; restart or reinstall it</source>
        <translation>驱动返回 CUDA 错误 {n}；请重启或重装驱动</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>{name}: cannot be written: {why}</source>
        <translation>{name}：无法写入：{why}</translation>
    </message>
    <message>
        <source>{name}: cannot be deleted: {why}</source>
        <translation>{name}：无法删除：{why}</translation>
    </message>
    <message>
        <source>{name}: was replaced; restart the station</source>
        <translation>{name}：已被替换；请重启检测站</translation>
    </message>
    <message>
        <source>{name}: is damaged ({name2}). Stop the station and run `station records salvage`</source>
        <translation>{name}：已损坏（{name2}）。请停止检测站并运行 `station records salvage`</translation>
    </message>
    <message>
        <source>{name}: was deleted, moved or emptied. Put it back, or stop the station and run `station records salvage`</source>
        <translation>{name}：已被删除、移动或清空。请将其放回；否则请停止检测站并运行 `station records salvage`</translation>
    </message>
    <message>
        <source>{name}: the disk is full. Free some space on it</source>
        <translation>{name}：磁盘已满。请释放空间</translation>
    </message>
    <message>
        <source>{name}: {why}. Check that the disk is writable and has free space</source>
        <translation>{name}：{why}。请检查磁盘是否可写且有剩余空间</translation>
    </message>
    <message>
        <source>{name}: its -wal or -shm file was deleted; recovering</source>
        <translation>{name}：其 -wal 或 -shm 文件已被删除；正在恢复</translation>
    </message>
    <message>
        <source>{name}: another program writes results here. Stop it, and restart the station</source>
        <translation>{name}：另一个程序正在此处写入结果。请将其停止，并重启检测站</translation>
    </message>
    <message>
        <source>{name}: cannot be read ({name2}). Restore it from a backup, or move it out of the data folder</source>
        <translation>{name}：无法读取（{name2}）。请从备份恢复，或将其移出数据文件夹</translation>
    </message>
    <message>
        <source>{name}: has become read-only</source>
        <translation>{name}：已变为只读</translation>
    </message>
    <message>
        <source>{name}: the disk does not answer</source>
        <translation>{name}：磁盘无响应</translation>
    </message>
    <message>
        <source>'{name}' is not a time; write 2027-01-31 or 2027-01-31 06:00</source>
        <translation>“{name}”不是有效时间；请写成 2027-01-31 或 2027-01-31 06:00</translation>
    </message>
    <message>
        <source>result {n} has no stored image</source>
        <translation>结果 {n} 没有保存图像</translation>
    </message>
    <message>
        <source>no result is marked; mark some on the Review screen first</source>
        <translation>没有已标注的结果；请先在“结果复判”中标注</translation>
    </message>
</context>
<context>
    <name>Worded elsewhere</name>
    <message>
        <source>should be a valid number, unable to parse string as a number</source>
        <translation>应为数字</translation>
    </message>
    <message>
        <source>should be a valid integer, unable to parse string as an integer</source>
        <translation>应为整数</translation>
    </message>
    <message>
        <source>should be greater than or equal to {n}</source>
        <translation>应大于或等于 {n}</translation>
    </message>
    <message>
        <source>should be less than or equal to {n}</source>
        <translation>应小于或等于 {n}</translation>
    </message>
    <message>
        <source>should be less than {n}</source>
        <translation>应小于 {n}</translation>
    </message>
    <message>
        <source>file is not a whole PNG, JPEG, BMP or TIFF image</source>
        <translation>文件不是完整的 PNG、JPEG、BMP 或 TIFF 图像</translation>
    </message>
    <message>
        <source>[Errno {n}] {why}</source>
        <translation>[错误 {n}] {why}</translation>
    </message>
    <message>
        <source>[Errno {n}] {why}: {name}</source>
        <translation>[错误 {n}] {why}：{name}</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>磁盘空间不足</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>文件或文件夹不存在</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>文件系统为只读</translation>
    </message>
    <message>
        <source>Connection refused</source>
        <translation>连接被拒绝</translation>
    </message>
    <message>
        <source>No route to host</source>
        <translation>无法到达主机</translation>
    </message>
    <message>
        <source>database or disk is full</source>
        <translation>数据库或磁盘已满</translation>
    </message>
</context>
<context>
    <name>Audit trail</name>
    <message>
        <source>started</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>inspection</source>
        <translation>检测</translation>
    </message>
    <message>
        <source>opened</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>records</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>loaded recipe</source>
        <translation>加载配方</translation>
    </message>
    <message>
        <source>created recipe</source>
        <translation>新建配方</translation>
    </message>
    <message>
        <source>saved recipe</source>
        <translation>保存配方</translation>
    </message>
    <message>
        <source>released recipe</source>
        <translation>发布配方</translation>
    </message>
    <message>
        <source>added sample</source>
        <translation>添加样件</translation>
    </message>
    <message>
        <source>removed sample</source>
        <translation>移除样件</translation>
    </message>
    <message>
        <source>test mode</source>
        <translation>测试模式</translation>
    </message>
    <message>
        <source>ended test mode</source>
        <translation>退出测试模式</translation>
    </message>
    <message>
        <source>logged in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>logged out</source>
        <translation>注销</translation>
    </message>
    <message>
        <source>logged out when idle</source>
        <translation>闲置超时注销</translation>
    </message>
    <message>
        <source>logged out on removal</source>
        <translation>账户删除后注销</translation>
    </message>
    <message>
        <source>login refused</source>
        <translation>登录被拒</translation>
    </message>
    <message>
        <source>an unknown name</source>
        <translation>未知的用户名</translation>
    </message>
    <message>
        <source>added user</source>
        <translation>添加用户</translation>
    </message>
    <message>
        <source>removed user</source>
        <translation>删除用户</translation>
    </message>
    <message>
        <source>set password</source>
        <translation>设置密码</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>unmarked</source>
        <translation>取消标注</translation>
    </message>
    <message>
        <source>result {n}</source>
        <translation>结果 {n}</translation>
    </message>
    <message>
        <source>pass withdrawn</source>
        <translation>撤回合格判定</translation>
    </message>
    <message>
        <source>part {n}</source>
        <translation>工件 {n}</translation>
    </message>
    <message>
        <source>the PLC fell silent before it took the result</source>
        <translation>PLC 在取走结果前失去响应</translation>
    </message>
    <message>
        <source>asked for ladle mode</source>
        <translation>请求钢包模式</translation>
    </message>
    <message>
        <source>off</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>advisory</source>
        <comment>composed</comment>
        <translation>指导</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>hold</source>
        <comment>composed</comment>
        <translation>保持</translation>
    </message>
    <message>
        <source>images skipped</source>
        <translation>图像未保存</translation>
    </message>
    <message>
        <source>images gap</source>
        <translation>图像保存中断</translation>
    </message>
    <message>
        <source>exported images</source>
        <translation>已导出图像</translation>
    </message>
    <message>
        <source>archived results</source>
        <translation>已归档结果</translation>
    </message>
    <message>
        <source>recovered results</source>
        <translation>已恢复结果</translation>
    </message>
    <message>
        <source>the database was salvaged</source>
        <translation>数据库已抢救</translation>
    </message>
    <message>
        <source>records gap</source>
        <translation>记录中断</translation>
    </message>
    <message>
        <source>the last run ended before its records were closed</source>
        <translation>上次运行在记录关闭前就已结束</translation>
    </message>
    <message>
        <source>version {name}</source>
        <comment>composed</comment>
        <translation>版本 {name}</translation>
    </message>
    <message>
        <source>file {name}.png</source>
        <comment>composed</comment>
        <translation>文件 {name}.png</translation>
    </message>
    <message>
        <source>good True</source>
        <comment>composed</comment>
        <translation>良品</translation>
    </message>
    <message>
        <source>good False</source>
        <comment>composed</comment>
        <translation>不良品</translation>
    </message>
    <message>
        <source>forced {name}</source>
        <comment>composed</comment>
        <translation>强制 {name}</translation>
    </message>
    <message>
        <source>why {why}</source>
        <comment>composed</comment>
        <translation>原因：{why}</translation>
    </message>
    <message>
        <source>count {n}</source>
        <comment>composed</comment>
        <translation>数量 {n}</translation>
    </message>
    <message>
        <source>seconds {n}</source>
        <comment>composed</comment>
        <translation>持续 {n} 秒</translation>
    </message>
    <message>
        <source>lost {n}</source>
        <comment>composed</comment>
        <translation>丢失 {n} 条</translation>
    </message>
    <message>
        <source>mark keep</source>
        <comment>composed</comment>
        <translation>保留图像</translation>
    </message>
    <message>
        <source>mark good</source>
        <comment>composed</comment>
        <translation>良品</translation>
    </message>
    <message>
        <source>mark defective</source>
        <comment>composed</comment>
        <translation>有缺陷</translation>
    </message>
    <message>
        <source>mark missed</source>
        <comment>composed</comment>
        <translation>漏检</translation>
    </message>
    <message>
        <source>classes {name}</source>
        <comment>composed</comment>
        <translation>类别 {name}</translation>
    </message>
    <message>
        <source>misses {n} of {n2}</source>
        <comment>composed</comment>
        <translation>漏检 {n}/{n2}</translation>
    </message>
    <message>
        <source>rate {n} frames/s, configured {n2}</source>
        <comment>composed</comment>
        <translation>帧率 {n} 帧/秒，配置为 {n2}</translation>
    </message>
    <message>
        <source>accepted low recall {n}</source>
        <comment>composed</comment>
        <translation>已接受低召回率 {n}</translation>
    </message>
    <message>
        <source>false rejects {n} of {n2}</source>
        <comment>composed</comment>
        <translation>误检 {n}/{n2}</translation>
    </message>
    <message>
        <source>bad not inspected {n}</source>
        <comment>composed</comment>
        <translation>未检测的不良样件 {n}</translation>
    </message>
    <message>
        <source>changes {why}</source>
        <comment>composed</comment>
        <translation>修改：{why}</translation>
    </message>
    <message>
        <source>{why}, {why2}</source>
        <comment>composed</comment>
        <translation>{why}，{why2}</translation>
    </message>
    <message>
        <source>{name}: none -&gt; {name2}</source>
        <comment>composed</comment>
        <translation>{name}：无 → {name2}</translation>
    </message>
    <message>
        <source>{name}: {name2} -&gt; none</source>
        <comment>composed</comment>
        <translation>{name}：{name2} → 无</translation>
    </message>
    <message>
        <source>{name} changed</source>
        <translation>{name} 已更改</translation>
    </message>
</context>
</TS>
